import { randomInt } from 'node:crypto';
import { plainCode } from '@hangman/protocol';

// No vowel, and no digit that looks like one, so a code spells nothing. B, N and V sound like D, M and P.
const SIGNS: Record<string, string> = { L: 'CDFGHJKLMPQRSTWXZ', D: '256789' };
const READS_RUDELY = /FCK|FKR|WTF|KKK|SHT|SLT|DCK|CCK|XXX|STF/;

/** A code as it is stored, from one typed in any case and any script's digits, with any spaces or hyphens. */
export const storedCode = (typed: string) => plainCode(typed).replace(/[\s-]/g, '');

/** A code that a child can copy. Its pattern has L for each letter, and D for each digit. */
export function drawCode(pattern: string): string {
  const code = pattern.replace(/./g, (kind) => {
    const signs = SIGNS[kind] ?? kind;
    return signs.charAt(randomInt(signs.length));
  });
  return READS_RUDELY.test(code) ? drawCode(pattern) : code;
}
