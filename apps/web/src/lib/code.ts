import { plainCode } from '@hangman/protocol';

const CODE_LENGTH = 6;
const AMONG_WORDS = /\b[A-Z]{2}\d{2}[A-Z]{2}\b/;

const tidied = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

/** An address escapes spaces and other scripts. Unlike `decodeURI`, this takes a stray `%`. */
const unescaped = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`text=${escaped}`).get('text') ?? '');

/** What there is of a room code in what someone types or pastes, even a message. The server says if it is one. */
export function codeIn(typed: string): string {
  const text = unescaped(typed);
  const inLink = /\/r\/([^/?#]+)/.exec(text)?.[1];
  // A box drops the line breaks from what is pasted, so the next word may follow with no gap.
  if (inLink) return tidied(plainCode(inLink)).slice(0, CODE_LENGTH);
  const plain = plainCode(text);
  return tidied(AMONG_WORDS.exec(plain)?.[0] ?? plain);
}

/** The page of a challenge, a homework or the daily, if a link to one is in what someone pastes. */
export const pageIn = (pasted: string) =>
  pasted.includes('/r/')
    ? undefined
    : /\/([ch]\/[\w-]{22}|daily(?:\/[a-z]{2})?(?![\w./-]))/.exec(pasted)?.[1];
