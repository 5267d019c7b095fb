import styles from './CodeField.module.css';
import { TextField, type TextFieldProps } from './fields.tsx';

/** A box for the code of a room, a card or homework. */
export function CodeField(props: TextFieldProps) {
  return (
    <TextField
      inputClassName={styles.code}
      required
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="go"
      {...props}
    />
  );
}
