import { useState } from 'react';
import { AS_TYPED } from '../lib/as-typed.ts';
import { text } from '../locales/index.ts';
import { IconButton } from './Button.tsx';
import { TextField, type TextFieldProps } from './fields.tsx';

// A password box turns off IMEs and dead keys, and makes the browser offer to save the phrase.
const CAN_MASK_TEXT = CSS.supports('-webkit-text-security', 'disc');

/** A box for a phrase, masked until its owner shows it. */
export function SecretField(field: TextFieldProps) {
  const [shown, setShown] = useState(false);
  return (
    <TextField
      type={shown || CAN_MASK_TEXT ? 'text' : 'password'}
      masked={!shown}
      {...AS_TYPED}
      after={
        <IconButton
          kind="plain"
          icon={shown ? 'eyeShut' : 'eye'}
          label={shown ? text.common.hideTyped : text.common.showTyped}
          onClick={() => setShown(!shown)}
        />
      }
      {...field}
    />
  );
}
