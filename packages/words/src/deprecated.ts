import { redactRefusal, redactSentence } from './import/redact.ts';

/** @deprecated Use `redactRefusal`. */
export const unseenRefusal = redactRefusal;

/** @deprecated Use `redactSentence`. */
export const unseenSentence = redactSentence;
