const [OTHER, LETTER, MARK, JOINER] = [1, 2, 3, 4];

const kinds = new Uint8Array(0x10000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (/['’ʼ\-‐‑]/.test(character)) return JOINER;
  if (/\p{L}/u.test(character)) return LETTER;
  // A soft hyphen or a zero-width joiner sits inside a word without ending it.
  return /\p{M}|\u00ad|\u200c|\u200d/u.test(character) ? MARK : OTHER;
}

function kindOf(codePoint: number): number {
  if (codePoint > 0xffff) return classify(codePoint);
  kinds[codePoint] ||= classify(codePoint);
  return kinds[codePoint];
}

/**
 * Finds words, which are runs of letters with any inner apostrophes or hyphens, in a text that arrives
 * in pieces of whole code points. A word may span any number of pieces.
 */
export function createWordScanner(found: (word: string) => void): (piece: string) => void {
  let state = OTHER;
  let begun = '';
  return (piece) => {
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const codePoint = piece.codePointAt(at) ?? 0;
      const kind = kindOf(codePoint);
      if (kind === LETTER) {
        if (state === OTHER) start = at;
        state = LETTER;
      } else if (state === LETTER && kind !== OTHER) {
        if (kind === JOINER) state = JOINER;
      } else if (state !== OTHER) {
        const run = begun + piece.slice(start, at);
        found(state === JOINER ? run.slice(0, -1) : run);
        begun = '';
        state = OTHER;
      }
      if (codePoint > 0xffff) at++;
    }
    if (state !== OTHER) begun += piece.slice(start);
  };
}
