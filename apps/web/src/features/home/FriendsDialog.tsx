import { useState } from 'react';
import CreateDialog from '../../game/setup/CreateDialog.tsx';
import type { Mode } from '../../game/setup/setups.ts';
import { text } from '../../locales/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ModeTile } from './ModeTile.tsx';

const words = text.company;

/** Asks who is playing, and then gives way to that game's form. */
export default function FriendsDialog({ onClose }: { onClose(): void }) {
  const [mode, setMode] = useState<Mode>();
  if (mode) return <CreateDialog mode={mode} onClose={onClose} />;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div className="stack tight">
        <ModeTile icon="chat" {...words.duel} onClick={() => setMode('duel')} data-first />
        <ModeTile icon="people" {...words.group} onClick={() => setMode('group')} />
        <ModeTile icon="computer" {...words.computer} onClick={() => setMode('computer')} />
      </div>
      <section className="stack tight">
        <h3>{words.other}</h3>
        <ModeTile icon="pencil" {...text.challenge.tile} to="challenge" />
        <ModeTile icon="screen" {...words.screen} onClick={() => setMode('screen')} />
        <ModeTile icon="file" {...words.lists} to="lists" />
      </section>
    </Dialog>
  );
}
