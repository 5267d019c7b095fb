import { hasEnded, ownPlayer } from '@hangman/client';
import { judgingOf } from '@hangman/engine';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { isVeiled, useRoom } from '../context.ts';
import { EndRound } from '../panel/EndRound.tsx';
import { finishOf, isAwaited, isPrivate, suspectsOf } from '../reading.ts';
import { ComputerOffer, SeatOffer } from '../Seating.tsx';
import { overviewOf, panelOf } from '../ways/ways.ts';
import { Choosing } from './Choosing.tsx';
import { DealCountdown } from './DealCountdown.tsx';
import { useFollowing } from './follow.ts';
import { Guessing } from './Guessing.tsx';
import { Judging, TakeBack } from './Judging.tsx';
import { Keyboard } from './Keyboard.tsx';
import { Lobby } from './Lobby.tsx';
import { Nudge } from './Nudge.tsx';
import { Picking } from './Picking.tsx';
import { Prompt, RefusedMove } from './Prompt.tsx';
import { Result, type ResultSlots } from './Result.tsx';
import { RoundDisplay } from './RoundDisplay.tsx';
import { endsInScoreboard } from './Scoreboard.tsx';
import { Scoreline } from './Scoreline.tsx';
import { StateReader } from './StateReader.tsx';
import { useSettled } from './settled.ts';
import styles from './Table.module.css';
import { Controls, TableLayout } from './TableLayout.tsx';
import { useTakenBack } from './taken-back.ts';

/** The ways to get a round going, or to get into it. */
function Offers() {
  const { view, live, can, session } = useRoom();
  const starts = !judgingOf(live.settings).hasSeat;
  return (
    <div className={clsx('row centred', styles.offers)}>
      {can('deal') && !hasEnded(view) && (
        <Button
          kind={starts ? 'primary' : 'plain'}
          size={starts ? 'large' : 'small'}
          onClick={() => session.act({ type: 'deal' })}
        >
          {starts ? text.waits.start : text.waits.deal}
        </Button>
      )}
      {can('closeVote') && !hasEnded(view) && (
        <Button size="small" onClick={() => session.act({ type: 'closeVote' })}>
          {text.guessing.closeVote}
        </Button>
      )}
      {/* A host who is still racing has it in the room's panel, clear of the keys. */}
      {!hasEnded(view) && !isAwaited(live) && <EndRound />}
      <Nudge />
      <SeatOffer />
    </div>
  );
}

interface Slots extends ResultSlots {
  /** A control on the sheet, beside the count of misses. */
  extra?: ReactNode;
}

function Round({ extra, ...slots }: Slots) {
  const { view, can } = useRoom();
  const [peek, setPeek] = useState(false);
  const takenBack = useTakenBack();
  const { round, you } = view;
  const guessing = round.status === 'guessing';
  const unmanned = round.awaited.length === 0 || suspectsOf(view).length === 0;
  const lobby = !hasEnded(view) && unmanned && you.id !== undefined && !isPrivate(view);
  if (round.status === 'choosing' && can('setPhrase')) {
    return (
      <div className={clsx('stack', styles.composing, lobby && styles.withLobby)}>
        {view.traits.paired ? <Picking /> : <Choosing compact={lobby} takenBack={takenBack} />}
        <DealCountdown />
        <RefusedMove />
        {lobby && <Lobby />}
      </div>
    );
  }
  const plays = guessing && you.role === 'suspect' && !ownPlayer(view)?.waiting;
  const abandoned = guessing && !lobby && !view.players.some(({ computer }) => computer);
  const Panel = panelOf(view);
  const Overview = overviewOf(view);
  const above = {
    lobby,
    panel: Panel !== undefined,
    result: hasEnded(view),
    share: hasEnded(view) && ((view.traits.oneRound && you.role === 'suspect') || view.run?.over),
    scoreboard: endsInScoreboard(view),
  };
  return (
    <>
      {Overview ? (
        <Overview peek={peek && guessing} brief={lobby || above.scoreboard} />
      ) : (
        <RoundDisplay
          peek={peek && guessing}
          above={above}
          extra={can('takeBack') ? <TakeBack size="small" className={styles.takeBack} /> : extra}
        />
      )}
      <Controls className={styles.controls}>
        {hasEnded(view) ? <Result {...slots} /> : <Prompt />}
        {round.status === 'choosing' && <DealCountdown />}
        {Panel && <Panel />}
        {plays && (!finishOf(view) || can('finishWord')) && <Guessing />}
        {guessing && !plays && !lobby && !Overview && <Keyboard />}
        {guessing && you.role === 'judge' && <Judging peek={peek} onPeek={setPeek} />}
        <Offers />
        {abandoned && <ComputerOffer className={styles.computer} />}
        {lobby && <Lobby />}
      </Controls>
    </>
  );
}

/** The game itself, drawn for this viewer's role. With `tall`, the judge's form takes the page's whole height. */
export function Table({ tall, ...slots }: Slots & { tall: boolean }) {
  const room = useRoom();
  const { view } = room;
  const settled = useSettled(`${view.round.number} ${view.round.status} ${isVeiled(room)}`);
  useFollowing();
  return (
    <TableLayout
      className={clsx(
        !settled && styles.changing,
        tall && styles.tall,
        endsInScoreboard(view) && styles.closing,
      )}
    >
      <Scoreline />
      <Round key={view.round.number} {...slots} />
      <StateReader />
    </TableLayout>
  );
}
