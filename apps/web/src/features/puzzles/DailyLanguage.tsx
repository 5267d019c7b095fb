import { DAILY_LANGUAGES } from '@hangman/engine';
import { useState } from 'react';
import { chooseDailyLanguage } from '../../lib/daily-language.ts';
import { navigate } from '../../lib/router.ts';
import { text } from '../../locales/index.ts';
import { languageLabel } from '../../locales/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Select } from '../../ui/fields.tsx';

const words = text.daily.languages;

/** Leads from one language's daily to another's, which is then the usual one. */
export function DailyLanguage({ language }: { language: string }) {
  const [chosen, setChosen] = useState<string>();
  const options = DAILY_LANGUAGES.map((code) => ({ value: code, label: languageLabel(code) }));
  function play(code: string) {
    chooseDailyLanguage(code);
    if (code === language) setChosen(undefined);
    else navigate(`daily/${code}`);
  }
  return (
    <>
      <Button kind="quiet" size="small" aria-haspopup="dialog" onClick={() => setChosen(language)}>
        {words.another}
      </Button>
      {chosen && (
        <Dialog title={words.another} onClose={() => setChosen(undefined)}>
          <Form onSubmit={() => play(chosen)}>
            <Select
              label={words.label}
              help={words.help}
              value={chosen}
              options={options.sort((a, b) => a.label.localeCompare(b.label))}
              onChange={setChosen}
            />
            <DialogActions>
              <Button type="submit" kind="primary" icon="arrow">
                {words.play}
              </Button>
            </DialogActions>
          </Form>
        </Dialog>
      )}
    </>
  );
}
