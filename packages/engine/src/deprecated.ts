// Names that a release offered, kept for the programs written against it.

/** @deprecated These are the terminal's: import them from `@hangman/terminal`. */
export {
  counted,
  describeMiss,
  describeMove,
  describeOutcome,
  describeScore,
  drawFigure,
  partsAdded,
} from '@hangman/terminal';
/** @deprecated Use `applyTimers`. */
export { applyTimers as tend } from './room/room.ts';
/** @deprecated Use `checkAttempt`. */
export { checkAttempt as vet } from './round/moves.ts';
