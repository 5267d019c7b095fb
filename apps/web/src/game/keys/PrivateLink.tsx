import type { Problem } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { announce } from '../../lib/announce.ts';
import { problemOf } from '../../lib/api.ts';
import { download } from '../../lib/download.ts';
import { keyring, keyringSecret, markKeyringKept } from '../../lib/keyring.ts';
import { useInvitation } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading, Notice, Refused } from '../../ui/Notice.tsx';
import { ShareLink } from '../../ui/Share.tsx';
import styles from './PrivateLink.module.css';

const words = teaching.link;

function Keeping({ secret, onKept }: { secret: string; onKept(): void }) {
  const url = useInvitation(`teach#${secret}`);
  const { kept } = useStore(keyring);
  const [taken, setTaken] = useState(false);
  function save() {
    download(words.fileName, new Blob([words.file(url)], { type: 'text/plain' }));
    setTaken(true);
  }
  function confirm() {
    flushSync(onKept);
    // The offer is about to go, and the focus would go with it.
    document.querySelector('main')?.focus({ preventScroll: true });
    markKeyringKept();
    announce(words.thanks);
  }
  return (
    <>
      <ShareLink label={words.label} url={url} onPassed={() => setTaken(true)}>
        <Button icon="download" onClick={save}>
          {words.download}
        </Button>
      </ShareLink>
      <Notice icon="lock">{words.warning}</Notice>
      {!kept && (
        <Button icon="check" disabled={!taken} onClick={confirm}>
          {words.kept}
        </Button>
      )}
    </>
  );
}

export function PrivateLinkDialog({ onClose }: { onClose(): void }) {
  const [{ secret, problem }, setAnswer] = useState<{ secret?: string; problem?: Problem }>({});
  useEffect(() => {
    keyringSecret().then(
      (made) => setAnswer({ secret: made }),
      (error) => setAnswer({ problem: problemOf(error) }),
    );
  }, []);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.help}</p>
      <Refused problem={problem} />
      {secret ? <Keeping secret={secret} onKept={onClose} /> : !problem && <Loading />}
    </Dialog>
  );
}

/** Stands on each of a teacher's pages, from the first thing saved until the link has been kept. */
export function PrivateLinkOffer() {
  const { items, kept } = useStore(keyring);
  const [open, setOpen] = useState(false);
  if (kept || items.length === 0) return null;
  return (
    <section className={styles.offer} aria-label={words.title}>
      <p>
        <b>{words.offer}</b> {words.why}
      </p>
      <Button size="small" onClick={() => setOpen(true)}>
        {words.get}
      </Button>
      {open && <PrivateLinkDialog onClose={() => setOpen(false)} />}
    </section>
  );
}
