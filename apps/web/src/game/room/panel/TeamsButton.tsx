import type { PlayerView } from '@hangman/engine';
import { clsx } from 'clsx';
import { useState } from 'react';
import { text } from '../../../locales/index.ts';
import { racing } from '../../../locales/race.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { upTo } from '../../setup/draft.ts';
import { useRoom } from '../context.ts';
import { PlayerName } from '../Emblem.tsx';
import styles from './TeamsButton.module.css';

const words = racing.teams;

function TeamChoice({ player: { id, name, team } }: { player: PlayerView }) {
  const { live, can, pending, session } = useRoom();
  if (!can('setTeam')) return team && words.name(team);
  const moving = pending
    .filter((command) => command.type === 'setTeam')
    .findLast(({ player }) => player === id);
  return (
    <select
      aria-label={words.of(name)}
      value={moving?.team ?? team}
      onChange={({ target }) => session.act({ type: 'setTeam', player: id, team: Number(target.value) })}
    >
      {upTo(live.settings.teams).map((each) => (
        <option key={each} value={each}>
          {words.name(each)}
        </option>
      ))}
    </select>
  );
}

function Teams() {
  const { live, can, refusal, session } = useRoom();
  return (
    <>
      <ul className={clsx('bare-list', styles.rows)} aria-label={words.averages}>
        {live.teams?.map(({ team, size, points }) => (
          <li key={team}>
            <b>{words.name(team)}</b> {text.game.players(size)} · {words.average(points)}
          </li>
        ))}
      </ul>
      {can('dealTeams') && <Button onClick={() => session.act({ type: 'dealTeams' })}>{words.deal}</Button>}
      {live.you.host && !can('dealTeams') && <p className="soft">{words.fixed}</p>}
      <Refused problem={refusal} />
      {/* In the order of arrival, so that a row stays under the hand that changes it. */}
      <ul className={clsx('bare-list', styles.rows)} aria-label={text.room.players}>
        {live.players
          .filter(({ team }) => team)
          .map((player) => (
            <li key={player.id}>
              <span>
                <PlayerName {...player} />
              </span>
              <TeamChoice player={player} />
            </li>
          ))}
      </ul>
    </>
  );
}

/** Who is in which team. Between rounds the host can deal them anew, or move a player. */
export function TeamsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon="people" onClick={() => setOpen(true)}>
        {words.title}
      </Button>
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <Teams />
        </Dialog>
      )}
    </>
  );
}
