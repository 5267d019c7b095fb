import { hasMarker } from '../columns/markers.ts';

function needsGuard(cell: string): boolean {
  const bare = cell.replace(/^'+/, '');
  return /^([=+\-@\t\r]|sep=)/i.test(bare) || hasMarker(bare);
}

/** An apostrophe in front keeps a spreadsheet from running a cell, and the reader from trimming it. */
export function guard(cell: string): string {
  return needsGuard(cell) ? `'${cell}` : cell;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}
