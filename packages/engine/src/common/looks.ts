// The two counts have no common factor, so the first 230 seats of a room all differ.

export const COLOURS = [
  'red',
  'blue',
  'green',
  'orange',
  'purple',
  'teal',
  'pink',
  'gold',
  'navy',
  'lime',
] as const;

export const EMBLEMS = [
  'fox',
  'owl',
  'frog',
  'panda',
  'tiger',
  'otter',
  'bee',
  'koala',
  'lion',
  'penguin',
  'turtle',
  'rabbit',
  'octopus',
  'bear',
  'dolphin',
  'cat',
  'parrot',
  'zebra',
  'hedgehog',
  'dragon',
  'butterfly',
  'wolf',
  'eagle',
] as const;

export interface Look {
  colour: (typeof COLOURS)[number];
  emblem: (typeof EMBLEMS)[number];
}

/** The colour and the emblem that go with a seat's id. */
export function lookOf(id: number): Look {
  return {
    colour: COLOURS[(id - 1) % COLOURS.length] ?? 'red',
    emblem: EMBLEMS[(id - 1) % EMBLEMS.length] ?? 'fox',
  };
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** A name that says the seat's look: "Blue Owl". */
export function dealtName(id: number): string {
  const { colour, emblem } = lookOf(id);
  return `${capitalised(colour)} ${capitalised(emblem)}`;
}
