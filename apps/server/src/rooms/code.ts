import { randomInt } from 'node:crypto';
import { plainCode } from '@hangman/protocol';
import { refusal } from '../platform/refusals.ts';

// No vowel, and no digit that looks like one, so a code spells nothing. B, N and V sound like D, M and P.
const LETTERS = 'CDFGHJKLMPQRSTWXZ';
const DIGITS = '256789';
// Three pairs are easy to say, and the digits keep four consonants from running together.
const PATTERN = [LETTERS, LETTERS, DIGITS, DIGITS, LETTERS, LETTERS];

export function newCode(): string {
  return PATTERN.map((choices) => choices[randomInt(choices.length)]).join('');
}

export const isCode = (text: string) => /^[A-Z0-9]{6}$/.test(text);

/** A code as it is stored, from one typed in any case and any script's digits, with any spaces or hyphens. */
export function readCode(typed: string): string {
  const code = plainCode(typed).replace(/[\s-]/g, '');
  if (!isCode(code)) throw refusal('unknown_room');
  return code;
}
