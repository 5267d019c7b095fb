import type { PlayerView, Progress, View } from '@hangman/engine';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { text } from '../../../locales/index.ts';
import { racing } from '../../../locales/race.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { PlayerName } from '../Emblem.tsx';
import { hasScored, hidesTrailers, onShow, ranked } from '../reading.ts';
import styles from './Scores.module.css';

const words = text.room;

const MEASURES = ['wins', 'losses', 'points'] as const;

interface ScoresProps {
  view: View;
  /** A closing score: in rank order, with nothing about who is doing what. */
  final?: boolean;
  /** Shows only the leaders, sized for a projector. */
  most?: number;
  /** A control at the end of a player's row. */
  controlFor?(player: PlayerView): ReactNode;
}

const progressNote = ({ open, blanks, outcome }: Progress) =>
  outcome ? racing.outcomes[outcome] : racing.opened(open, blanks);

function notesOn(
  { id, role, team, progress, connected, waiting, computer }: PlayerView,
  { you, host, round, unhurried }: View,
): string {
  const notes = [
    progress && round.status === 'guessing' ? progressNote(progress) : words.roles[role],
    team && racing.teams.note(team),
    computer && text.judging.levels[computer.level].toLowerCase(),
    id === you.id && words.you,
    id === host?.id && words.host,
    waiting && words.waiting,
    !connected && (unhurried ? words.away : words.offline),
  ];
  return notes.filter(Boolean).join(' · ');
}

/** Before anyone has scored all share first place, which is nothing to show. */
const medalOf = (player: PlayerView) => (hasScored(player) ? player.place : undefined);

export function Scores({ view, final, most, controlFor }: ScoresProps) {
  const inOrder = final || most !== undefined;
  const all = inOrder ? ranked(view) : view.players;
  const placed = new Set(onShow(view).map(({ id }) => id));
  const hasScore = ({ id }: PlayerView) => !hidesTrailers(view) || placed.has(id) || id === view.you.id;
  const players = (inOrder ? all.filter(hasScore) : all).slice(0, most);
  if (all.length === 0) return <p className="soft">{words.nobody}</p>;
  const lookOf = (measure: string) => (measure === view.rankedBy ? styles.deciding : undefined);
  const hidden = all.length - players.length;
  return (
    <>
      <table className={clsx(styles.scores, final && styles.final, most !== undefined && styles.leaders)}>
        {inOrder && <caption>{words.rankedBy[view.rankedBy]}</caption>}
        <thead>
          <tr>
            <th scope="col">{words.columns.name}</th>
            {MEASURES.map((measure) => (
              <th key={measure} scope="col" className={lookOf(measure)}>
                {words.columns[measure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr
              key={player.id}
              className={clsx(
                player.id === view.you.id && styles.own,
                !player.connected && !final && styles.absent,
              )}
            >
              <th scope="row">
                <div className={styles.who}>
                  {inOrder && (
                    <span
                      className={styles.medal}
                      data-place={placed.has(player.id) ? medalOf(player) : undefined}
                    />
                  )}
                  <div>
                    <PlayerName {...player} />
                    {!final && view.round.awaited.includes(player.id) && (
                      <span role="img" aria-label={words.awaited}>
                        <Icon name="pencil" className={styles.awaited} />
                      </span>
                    )}
                    {!final && <small>{notesOn(player, view)}</small>}
                  </div>
                  {controlFor?.(player)}
                </div>
              </th>
              {MEASURES.map((measure) => (
                <td key={measure} className={lookOf(measure)}>
                  {hasScore(player) && player[measure]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hidden > 0 && (
        <p className="soft">{(players.length > 0 ? text.projector.more : text.game.players)(hidden)}</p>
      )}
    </>
  );
}
