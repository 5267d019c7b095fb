export { drawFigure, partsAdded } from './figure.ts';
export { counted, describeMiss, describeMove, describeOutcome, describeScore } from './messages.ts';
