const CODE_LENGTH = 6;
const AMONG_WORDS = /\b[a-z]{2}\d{2}[a-z]{2}\b/i;

const tidied = (text: string) => text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

/** What there is of a room code in what someone types or pastes, even a message. The server says if it is one. */
export function codeIn(typed: string): string {
  const text = typed.replaceAll('%20', ' ');
  const inLink = /\/r\/([^/?#]+)/.exec(text)?.[1];
  // A box drops the line breaks from what is pasted, so the next word may follow with no gap.
  if (inLink) return tidied(inLink).slice(0, CODE_LENGTH);
  return tidied(AMONG_WORDS.exec(text)?.[0] ?? text);
}

/** The page of a challenge, a homework or the daily, if a link to one is in what someone pastes. */
export const pageIn = (pasted: string) =>
  pasted.includes('/r/')
    ? undefined
    : /\/([ch]\/[\w-]{22}|daily(?:\/[a-z]{2})?(?![\w./-]))/.exec(pasted)?.[1];
