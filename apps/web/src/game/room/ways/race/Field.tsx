import type { Progress, Settings } from '@hangman/engine';
import { clsx } from 'clsx';
import { memo } from 'react';
import { container } from '../../../../lib/container.ts';
import { variables } from '../../../../lib/variables.ts';
import { text } from '../../../../locales/index.ts';
import { racing } from '../../../../locales/race.ts';
import { Figure } from '../../../../ui/board/Figure.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { useRoom } from '../../context.ts';
import { Emblem } from '../../Emblem.tsx';
import { widthOf } from '../../name-width.ts';
import styles from './Field.module.css';
import { racersOf } from './racers.ts';

const words = racing;

/** With more pictures than this on the move, a school's computer drops frames. */
const MOST_ANIMATED = 12;

interface TileProps extends Progress {
  id: number;
  name: string;
  connected: boolean;
  picture: Settings['picture'];
  limit: number;
  still: boolean;
}

/** The letters that one of a name's two lines must hold. */
const lineOf = (name: string) => Math.max(widthOf(name) / 2, ...name.split(' ').map(widthOf));

// Its props are plain values, so that one guess among a hundred draws one tile.
const Tile = memo(({ id, name, connected, open, blanks, missesLeft, outcome, ...figure }: TileProps) => {
  const state = outcome ? words.outcomes[outcome] : words.progress(open, blanks, missesLeft);
  return (
    <li ref={container} className={styles.cell}>
      <div
        className={clsx(styles.tile, !connected && styles.absent)}
        data-outcome={outcome}
        role="img"
        aria-label={[name, state, ...(connected ? [] : [text.room.offline])].join(', ')}
      >
        <Figure
          className={styles.figure}
          misses={figure.limit - missesLeft}
          won={outcome === 'won'}
          {...figure}
        />
        <Emblem id={id} className={styles.emblem} />
        <bdi className={styles.name} style={variables({ letters: lineOf(name) })}>
          {name}
        </bdi>
        <span className={styles.bar} style={variables({ along: open / blanks })} />
        {outcome && <Icon name={outcome === 'won' ? 'check' : 'close'} className={styles.mark} />}
      </div>
    </li>
  );
});

/** One or two rows of upright tiles, and beyond that a square of flat ones. */
function gridFor(count: number) {
  const rows = count > 12 ? Math.round(Math.sqrt(count)) : Math.max(1, Math.ceil(count / 6));
  return { rows, columns: Math.max(3, Math.ceil(count / rows)) };
}

/** Every racer's picture and progress, with no letter. `fitted` shows them all at once, where otherwise it scrolls. */
export function Field({ fitted }: { fitted?: boolean }) {
  const { view } = useRoom();
  const racers = racersOf(view);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={clsx(styles.field, fitted && styles.fitted)} aria-label={words.field} tabIndex={0}>
      <ul className="bare-list" style={variables(gridFor(racers.length))}>
        {racers.map(({ id, name, connected, progress }) => (
          <Tile
            key={id}
            {...{ id, name, connected, ...progress }}
            picture={view.settings.picture}
            limit={view.round.missLimit}
            still={racers.length > MOST_ANIMATED}
          />
        ))}
      </ul>
    </section>
  );
}
