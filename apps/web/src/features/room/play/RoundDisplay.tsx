import { costOf, type View } from '@hangman/engine';
import { text } from '../../../locales/index.ts';
import { Board } from '../../../ui/board/Board.tsx';
import { Figure } from '../../../ui/board/Figure.tsx';
import { Unknown } from '../../../ui/board/Unknown.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { isVeiled, useRoom } from '../context.ts';
import { cluesOf, hasEnded, missesOf } from '../reading.ts';
import { lastMove, lastPart } from '../wording.ts';
import './round-display.css';

const words = text.game;

function Tally({ view }: { view: View }) {
  const { round } = view;
  const wrong = [...round.wrong, ...round.wrongPhrases];
  return (
    <div className="tally">
      <p className={round.missesLeft <= 1 ? 'misses-left last' : 'misses-left'}>
        <b key={round.missesLeft} className="hand">
          {round.missesLeft}
        </b>{' '}
        {words.missesLeftAfterNumber(round.missesLeft)}
      </p>
      <p className="soft turn">{words.turn(round.turn)}</p>
      <p key={round.turn} className="added hand">
        {lastPart(view)}
      </p>
      <p className="wrong hand" role="img" aria-label={words.wrongList(wrong)} translate="no">
        {wrong.map((guess) => (
          <s key={guess} className={guess.length > 1 ? 'phrase' : undefined} dir="auto">
            {guess}
          </s>
        ))}
      </p>
    </div>
  );
}

function LastMove({ view }: { view: View }) {
  const { last } = view.round;
  const missed = last && costOf(last) > 0;
  return (
    <p key={last?.number} className={`last-move ${last ? (missed ? 'miss' : 'hit') : 'soft'}`}>
      {last && <Icon name={missed ? 'close' : 'check'} />}
      <span>{lastMove(view)}</span>
    </p>
  );
}

/** What everyone looks at: the picture, the count of misses, the board, its clues and the last guess. */
export function RoundDisplay({ peek = false }) {
  const room = useRoom();
  const { view, live } = room;
  const { round } = view;
  const filled = hasEnded(view) ? !isVeiled(room) : peek;
  const clues = cluesOf(view);
  const picture = (
    <div className="picture">
      <Figure
        picture={live.settings.picture}
        misses={missesOf(view)}
        limit={round.missLimit}
        won={round.status === 'won'}
      />
    </div>
  );
  if (round.status === 'choosing') {
    return (
      <div className="sheet game blank">
        {picture}
        <Unknown />
        {round.afterSkip && <p className="soft">{words.skipped}</p>}
      </div>
    );
  }
  return (
    <div className={peek ? 'sheet game peek' : 'sheet game'}>
      {picture}
      <Tally view={view} />
      <div className="writing">
        <Board
          board={round.board}
          language={round.language}
          accents={round.accents}
          phrase={filled ? round.phrase : undefined}
          latest={
            round.status === 'guessing' && round.last && 'letter' in round.last
              ? round.last.letter
              : undefined
          }
          won={round.status === 'won'}
        />
        {clues.length > 0 && (
          <p className="clues">
            <b>{words.clue}</b>{' '}
            {[...new Set(clues)].map((clue) => (
              <bdi key={clue}>{clue}</bdi>
            ))}
          </p>
        )}
      </div>
      <LastMove view={view} />
    </div>
  );
}
