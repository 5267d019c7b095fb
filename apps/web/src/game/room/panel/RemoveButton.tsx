import type { PlayerView } from '@hangman/engine';
import { useState } from 'react';
import { text } from '../../../locales/index.ts';
import { DropButton } from '../../../ui/ConfirmButton.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { useRoom } from '../context.ts';

const words = text.room;

/** In a class, freeing a seat keeps the pupil's results unless the teacher asks otherwise. */
export function RemoveButton({ player, className }: { player: PlayerView; className?: string }) {
  const { live, can, session } = useRoom();
  const [erases, setErases] = useState(false);
  const { id, name, computer } = player;
  if (!can('remove') || !live.you.removable?.includes(id)) return null;
  const { label, ask, help, yes } = id === live.creator ? words.freeing : words.removing;
  const isPupil = live.traits.taught === true && !computer;
  return (
    <DropButton
      className={className}
      label={label(name)}
      ask={ask(name)}
      help={isPupil ? words.removingPupil.help : help}
      yes={yes}
      option={isPupil && <Switch label={words.removingPupil.erase} value={erases} onChange={setErases} />}
      onClickCapture={() => setErases(false)}
      onConfirm={() => session.act({ type: 'remove', player: id, keepResults: isPupil && !erases })}
    />
  );
}
