import { drawCode, storedCode } from '../platform/codes.ts';
import { refusal } from '../platform/refusals.ts';

/** Three pairs are easy to say. */
export const newCode = () => drawCode('LLDDLL');

export const isCode = (text: string) => /^[A-Z0-9]{6}$/.test(text);

export function readCode(typed: string): string {
  const code = storedCode(typed);
  if (!isCode(code)) throw refusal('unknown_room');
  return code;
}
