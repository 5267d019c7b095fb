import { ownPlayer } from '@hangman/client';
import type { Problem, View } from '@hangman/engine';
import { useEffect } from 'react';
import { announce } from '../../lib/announce.ts';
import { reasonFor } from '../../lib/refusal.ts';
import { keepSeat } from '../../lib/seats.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Figure } from '../../ui/board/Figure.tsx';
import { DeadEnd, Shell } from '../../ui/Page.tsx';
import styles from './Exits.module.css';
import { NewPartner } from './paired/NewPartner.tsx';
import { Scoreboard } from './play/Scoreboard.tsx';
import { isCreator, isPrivate } from './reading.ts';
import { RunSummary } from './run/RunResult.tsx';
import { sentences } from './wording.ts';

const { joining, result } = text;

export function Farewell({ view, token }: { view: View; token?: string }) {
  const player = ownPlayer(view);
  const { paired } = view.traits;
  const score =
    player &&
    !paired &&
    sentences(result.closingScore(text.game.score(player)), !isPrivate(view) && result.scoreKept);
  useEffect(() => announce(sentences(result.thanks, score)), [score]);
  function comeBack() {
    // The creator's token is still good. Anyone else joins again.
    if (token && isCreator(view)) keepSeat({ code: view.code, token });
    location.reload();
  }
  return (
    <Shell title={result.thanks} layout="centred" mainClassName={styles.farewell}>
      <Figure picture="balloons" misses={0} limit={5} won className={styles.figure} />
      <h1>{result.thanks}</h1>
      {score && <p>{score}</p>}
      {view.run && <RunSummary view={view} run={view.run} />}
      <Scoreboard view={view} className={styles.scoreboard} />
      <div className={styles.ways}>
        <LinkButton to="" kind="primary">
          {text.common.backHome}
        </LinkButton>
        {paired ? <NewPartner view={view} /> : <Button onClick={comeBack}>{joining.rejoin}</Button>}
      </div>
    </Shell>
  );
}

function explain(problem: Problem, wasIn?: boolean): [title: string, help: string, again?: string] {
  const { code } = problem;
  if (code === 'unknown_room' && wasIn) return [joining.ended, joining.endedHelp];
  if (code === 'unknown_room') return [joining.unknown, joining.unknownHelp];
  if (code === 'unseated' || code === 'unknown_token')
    return [joining.unseated, joining.unseatedHelp, joining.rejoin];
  if (code === 'no_watchers') return [joining.closed, joining.closedHelp, text.common.retry];
  return [joining.unreachable, reasonFor(problem), text.common.retry];
}

/** `wasIn` says that this screen had the room open until now. */
export function TurnedAway({ problem, wasIn }: { problem: Problem; wasIn?: boolean }) {
  const [title, help, again] = explain(problem, wasIn);
  return <NoWayIn title={title} help={help} again={again} />;
}

/** `again` is the label of a button that tries once more. */
export function NoWayIn({ title, help, again }: { title: string; help: string; again?: string }) {
  useEffect(() => announce(sentences(title, help)), [title, help]);
  return (
    <DeadEnd title={title} lead={help}>
      {again && (
        <Button kind="primary" onClick={() => location.reload()}>
          {again}
        </Button>
      )}
    </DeadEnd>
  );
}
