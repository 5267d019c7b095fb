export const PROTOCOL = 1;

export const REACTIONS = ['👏', '😂', '😮', '🤔', '😱', '❤️'] as const;

/** Refusals that pass: send the same command again, or connect again, after a moment. */
export const PASSING_CODES: readonly string[] = ['unavailable', 'busy', 'rate_limited'];
