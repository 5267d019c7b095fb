import emojiPattern from 'emoji-regex-xs';

// Unicode counts these as emoji, but on their own they are typed as signs: Lego®.
const SIGNS = '(?![©®™‼⁉↔-↪](?!\\ufe0f))';
const EMOJI = `${SIGNS}(?:${emojiPattern().source})`;
const RUN = new RegExp(`${EMOJI}(?: ?${EMOJI})*`, 'gu');

export interface Run {
  /** Where it starts in the text. */
  at: number;
  text: string;
  emoji: boolean;
}

/** Splits text into runs of emoji and the writing between them. */
export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  let at = 0;
  for (const { 0: emoji, index } of text.matchAll(RUN)) {
    runs.push({ at, text: text.slice(at, index), emoji: false }, { at: index, text: emoji, emoji: true });
    at = index + emoji.length;
  }
  runs.push({ at, text: text.slice(at), emoji: false });
  return runs.filter((run) => run.text !== '');
}

export const countEmoji = (text: string) => text.match(emojiPattern())?.length ?? 0;
