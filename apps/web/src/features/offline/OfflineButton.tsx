import { useEffect, useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Toast } from '../../ui/Toast.tsx';
import { news } from './news.ts';

const words = text.offline;
const READING_MS = 7000;

/** Marks a game that is played on this device, and explains it. */
export function OfflineButton() {
  const [open, setOpen] = useState(false);
  const [notice, setNotice] = useState(news.get);
  useEffect(() => {
    if (!notice) return;
    news.set(undefined);
    announce(notice);
    const timer = setTimeout(setNotice, READING_MS, undefined);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <Button size="small" kind="quiet" onClick={() => setOpen(true)}>
        {words.badge}
      </Button>
      {notice && <Toast>{notice}</Toast>}
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <p>{words.help}</p>
          <p>{words.needsServer}</p>
        </Dialog>
      )}
    </>
  );
}
