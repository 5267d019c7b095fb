import { useState } from 'react';
import CreateDialog from '../../game/setup/CreateDialog.tsx';
import type { SetupKind } from '../../game/setup/setups.ts';
import { text } from '../../locales/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { AnyoneTile } from './AnyoneTile.tsx';
import { ModeTile } from './ModeTile.tsx';

const words = text.company;

/** Asks who is playing, and then gives way to that game's form. */
export default function FriendsDialog({ onClose }: { onClose(): void }) {
  const [kind, setKind] = useState<SetupKind>();
  if (kind) return <CreateDialog kind={kind} onClose={onClose} />;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div className="stack tight">
        <ModeTile icon="chat" {...words.duel} onClick={() => setKind('duel')} data-first />
        <ModeTile icon="people" {...words.group} onClick={() => setKind('group')} />
        <AnyoneTile />
        <ModeTile icon="computer" {...words.computer} onClick={() => setKind('computer')} />
      </div>
      <section className="stack tight">
        <h3>{words.other}</h3>
        <ModeTile icon="pencil" {...text.challenge.tile} to="challenge" />
        <ModeTile icon="screen" {...words.screen} onClick={() => setKind('screen')} />
        <ModeTile icon="file" {...words.lists} to="lists" />
      </section>
    </Dialog>
  );
}
