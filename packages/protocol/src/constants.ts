export const PROTOCOL = 1;

export const REACTIONS = ['👏', '😂', '😮', '🤔', '😱', '❤️'] as const;

/** Refusals that pass: send the same command again, or connect again, after a moment. */
export const PASSING_CODES: readonly string[] = ['unavailable', 'busy', 'rate_limited'];

export const OWN_LISTS = {
  uploadBytes: 5 * 1024 * 1024,
  entries: 1_000_000,
  name: 60,
  page: 50,
  keptDays: 550,
} as const;

/** `keptDays` counts from the last use, and holds for a lesson's report too. */
export const HOMEWORK = { words: 100, name: 60, keptDays: 400 } as const;

export const CLASSES = { pupils: 200, name: 60, termDays: 120 } as const;

/** `bytes` is for all the items together, as JSON. */
export const KEYRING = { items: 2_000, bytes: 512 * 1024, depth: 32, keptDays: OWN_LISTS.keptDays } as const;

/** How many seats a browser keeps, and may ask about at once. */
export const MOST_SEATS = 100;
