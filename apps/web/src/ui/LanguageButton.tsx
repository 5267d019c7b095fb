import { Refusal } from '@hangman/engine';
import { useState } from 'react';
import { leaveDialogs } from '../lib/back.ts';
import { useTask } from '../lib/requests.ts';
import { keepLanguage } from '../lib/storage.ts';
import { text } from '../locales/first.ts';
import { language } from '../locales/language.ts';
import { INTERFACES, type Interface } from '../locales/languages.ts';
import { fetchPart } from '../locales/loading.ts';
import { Button, IconButton } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import styles from './LanguageButton.module.css';
import { Refused } from './Notice.tsx';

/** The page's first script reads the choice: from storage or, where that is blocked, from the address. */
function reloadIn(code: Interface) {
  const url = new URL(location.href);
  if (keepLanguage(code)) url.searchParams.delete('lang');
  else url.searchParams.set('lang', code);
  history.replaceState(history.state, '', url);
  location.reload();
}

async function switchTo(code: Interface) {
  // With no connection, a reload would strand the person in a language that the device lacks.
  await fetchPart('home', code)?.catch(() => Promise.reject(new Refusal('offline', text.common.offline)));
  leaveDialogs(0, () => reloadIn(code));
}

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  const task = useTask();
  const title = text.common.language;
  return (
    <>
      <IconButton icon="globe" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className={styles.languages}>
            {(Object.keys(INTERFACES) as Interface[]).map((code) => (
              <Button
                key={code}
                lang={code}
                kind={code === language ? 'primary' : 'plain'}
                aria-current={code === language}
                data-first={code === language || undefined}
                onClick={() => task.run(() => switchTo(code))}
              >
                {INTERFACES[code].name}
              </Button>
            ))}
          </div>
          <Refused problem={task.problem} />
        </Dialog>
      )}
    </>
  );
}
