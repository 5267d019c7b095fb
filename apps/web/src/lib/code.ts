import { plainCode } from '@hangman/protocol';

const CODE_LENGTH = 6;
/** A room's code, or a card's or homework's, which may be written in fours. */
const AMONG_WORDS = /\b([A-Z]{2}\d{2}[A-Z]{2}|([A-Z]{3}\d[ -]?){3}|(\d[A-Z]{3}[ -]?){3})\b/;

const tidied = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

/** An address escapes spaces and other scripts. Unlike `decodeURI`, this takes a stray `%`. */
const unescaped = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`text=${escaped}`).get('text') ?? '');

/** What there is of a code in what someone types or pastes, even a message. The server says if it is one. */
export function codeIn(typed: string): string {
  const text = unescaped(typed);
  const onCard = /\/me\b[^#\s]*#(\w{12})/.exec(text)?.[1];
  if (onCard) return plainCode(onCard);
  const inLink = /\/r\/([^/?#]+)/.exec(text)?.[1];
  // A box drops the line breaks from what is pasted, so the next word may follow with no gap.
  if (inLink) return tidied(plainCode(inLink)).slice(0, CODE_LENGTH);
  const plain = plainCode(text);
  return tidied(AMONG_WORDS.exec(plain)?.[0] ?? plain);
}

/** What a code is for, or was meant for if a sign is missing or spare. */
export function kindOf(code: string) {
  if (code.length <= CODE_LENGTH + 2) return 'room';
  return /^\d/.test(code) ? 'homework' : 'card';
}

/** The page of a challenge, a homework, the daily or someone's games, if a link to one is in what someone pastes. */
export const pageIn = (pasted: string) =>
  pasted.includes('/r/')
    ? undefined
    : /\/(h\/(?:\d[A-Z]{3}){3}|[ch]\/[\w-]{22}|games#[\w-]+|daily(?:\/[a-z]{2})?(?![\w./-]))/.exec(
        pasted,
      )?.[1];
