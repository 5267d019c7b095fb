import { useState } from 'react';
import { chosenPicture, prefer, preferences } from '../lib/preferences.ts';
import { switchSound } from '../lib/sound.ts';
import { useStore } from '../lib/store.ts';
import { text } from '../locales/first.ts';
import { IconButton } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Choice, optionsOf, Switch } from './fields.tsx';
import { OperatorLinks } from './OperatorLinks.tsx';
import { PictureField } from './PictureField.tsx';

const words = text.preferences;

export function PreferencesButton() {
  const [open, setOpen] = useState(false);
  const { theme, sound, letterKeys } = useStore(preferences);
  return (
    <>
      <IconButton icon="theme" label={words.title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <Choice
            label={words.theme}
            value={theme}
            options={optionsOf(words.themes)}
            onChange={(chosen) => prefer({ theme: chosen })}
          />
          <PictureField
            help={words.pictureHelp}
            value={chosenPicture()}
            onChange={(picture) => prefer({ picture })}
          />
          <Switch label={words.sound} value={sound} onChange={switchSound} />
          <Switch
            label={words.letterKeys}
            help={words.letterKeysHelp}
            value={letterKeys}
            onChange={(on) => prefer({ letterKeys: on })}
          />
          <OperatorLinks as="p" />
        </Dialog>
      )}
    </>
  );
}
