import type { View } from '@hangman/engine';
import { text } from '../../../locales/index.ts';
import { Scores } from '../panel/Scores.tsx';
import { ranked } from '../reading.ts';
import './scoreboard.css';

/** The closing scores of a contest. A class scrolls inside it, so that the buttons below stay on the screen. */
export function Scoreboard({ view }: { view: View }) {
  if (ranked(view).length < 2) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="scoreboard" aria-label={text.result.scoreboard} tabIndex={0}>
      <Scores view={view} final />
    </section>
  );
}
