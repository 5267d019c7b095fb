import { redactRefusal, redactSentence } from './import/wording/redact.ts';

/** @deprecated Use `redactRefusal`. */
export const unseenRefusal = redactRefusal;

/** @deprecated Use `redactSentence`. */
export const unseenSentence = redactSentence;
