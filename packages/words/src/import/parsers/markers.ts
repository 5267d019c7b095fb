// U+F0xx is what Word's symbol fonts leave of a bullet.
export const BULLET = /^\s*(?:[•◦▪▫‣⁃·●○■□◆◇☐☑✓✔➢➤►→\uf020-\uf0ff]\s*|[-*+–—]\s+(?:\[[ x]\]\s+)?|o\t\s*)/;
export const NUMBER = /^\s*\(?(\d{1,7})(?:\.?\)\s*|[.:](?:\s+|$|(?=\p{L}))|\s?[-–]\s+|\t\s*)/u;
// "A. Lincoln" starts with an initial, and "A. otter" does not.
export const LETTER = /^\s*\(?([a-z](?=[.)])|[A-Z](?=\)|\.\s+\p{Ll}))[.)](?:\s+|$)/u;
export const ROMAN = /^\s*\(?((?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3}))[.)](?:\s+|$)/i;
export const BARE_NUMBER = /^\s*(\d{1,7})(?:\s+|$)/;

/** The length of what could be taken for a list number or a bullet at the start of a text. */
export function markerLength(text: string): number {
  return (BULLET.exec(text) ?? NUMBER.exec(text) ?? LETTER.exec(text) ?? ROMAN.exec(text))?.[0].length ?? 0;
}

export const hasMarker = (text: string) => markerLength(text) > 0;

const needsGuard = (bare: string) => /^([=+\-@\t\r]|sep=)/i.test(bare) || hasMarker(bare);

/** An apostrophe in front keeps a spreadsheet from running a cell, and the reader from trimming it. */
export const guard = (cell: string) => (needsGuard(cell.replace(/^'+/, '')) ? `'${cell}` : cell);
export const unguard = (cell: string) =>
  cell.startsWith("'") && guard(cell) !== cell ? cell.slice(1) : cell;
