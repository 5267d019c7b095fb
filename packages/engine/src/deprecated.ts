// Names that a release offered, kept for the programs written against it.

/** @deprecated Use `applyTimers`. */
export { applyTimers as tend } from './room/room.ts';
/** @deprecated Use `checkAttempt`. */
export { checkAttempt as vet } from './round/moves.ts';
