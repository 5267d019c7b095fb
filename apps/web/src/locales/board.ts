import { ph, plural, t } from '@lingui/core/macro';
import { series } from './grammar.ts';

export const board = {
  blank: t`blank`,
  word: (letters: number, cells: string[]) =>
    letters === 0
      ? cells.join(' ')
      : t`${plural(letters, { one: '# letter', other: '# letters' })}: ${ph({ cells: series(cells) })}`,
  words: (words: string[]) =>
    [
      plural(ph({ count: words.length }), { one: '# word', other: '# words' }),
      ...words.map((letters, index) => t`Word ${ph({ place: index + 1 })}, ${letters}`),
    ].join('. '),
  /** Screen readers pass over punctuation. */
  marks: new Map([
    ['-', t`hyphen`],
    ["'", t`apostrophe`],
    ['’', t`apostrophe`],
    [',', t`comma`],
    ['.', t`full stop`],
    ['!', t`exclamation mark`],
    ['?', t`question mark`],
    [':', t`colon`],
  ]),
  pictures: {
    gallows: (misses: number, limit: number) =>
      t`The gallows, with ${misses} of ${plural(limit, { one: '# part', other: '# parts' })} drawn`,
    snowman: (misses: number, limit: number) =>
      t`A snowman, melted by ${misses} of ${plural(limit, { one: '# step', other: '# steps' })}`,
    balloons: (misses: number, limit: number) =>
      t`${plural(limit, { one: '# balloon', other: '# balloons' })}, ${misses} popped`,
  },
  saved: {
    gallows: t`The figure jumps for joy beside the gallows`,
    snowman: t`The snowman smiles in fresh snow`,
    balloons: t`The balloons carry the figure safely away`,
  },
};
