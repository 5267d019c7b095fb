import type { View } from '@hangman/engine';
import { text } from '../../text/index.ts';
import { Scores } from '../panel/Scores.tsx';
import './scoreboard.css';

/** The closing scores. A class scrolls inside it, so that the buttons below stay on the screen. */
export function Scoreboard({ view }: { view: View }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="scoreboard" aria-label={text.result.scoreboard} tabIndex={0}>
      <Scores view={view} final />
    </section>
  );
}
