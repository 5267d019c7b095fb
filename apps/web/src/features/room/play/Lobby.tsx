import { text } from '../../../locales/index.ts';
import { useRoom } from '../context.ts';
import { Invite } from '../panel/Invite.tsx';
import { ComputerOffer } from './Seating.tsx';
import './lobby.css';

/** For whoever is in a room that cannot go on until someone joins. */
export function Lobby() {
  const { classroom } = useRoom().live.settings;
  return (
    <section className="card lobby">
      <h2>{text.room.inviteTitle}</h2>
      <Invite />
      {!classroom && <ComputerOffer />}
    </section>
  );
}
