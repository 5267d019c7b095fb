import {
  DAILY_LANGUAGES,
  type FinishedRoundView,
  type GameView,
  LIMITS,
  type ListPart,
  type SeatRole,
} from '@hangman/engine';
import type { Band, ReviewStep } from '@hangman/solver';
import { z } from 'zod';
import { MOST_SEATS } from './constants.ts';
import { languageSchema, settingsSchema } from './settings.ts';

const name = z.string();

/** POST api/rooms → Seating */
export const newRoomSchema = z.object({
  name,
  role: z.enum(['judge', 'suspect', 'spectator']),
  settings: settingsSchema.nullish(),
  /** Seats the computer as the suspect, at this level. */
  computer: z.enum(['easy', 'medium', 'hard']).nullish(),
  /** Where a list that is dealt in order begins, from 0: the `you.listPlace.next` of an earlier room. */
  from: z.int().min(0).nullish(),
});

/** POST api/rooms/:code/players → { token } */
export const newPlayerSchema = z.object({
  /** It can be left out where names are dealt. */
  name,
  role: z.enum(['judge', 'suspect']).nullish(),
  /** That of a seat in this room which was left. Its score comes back. */
  formerToken: z.string().max(200).nullish(),
});

/** POST api/rooms/:code/requests → SeatAsked. DELETE, with its token as a Bearer key, withdraws it. */
export const seatRequestSchema = newPlayerSchema.omit({ role: true });

export interface SeatAsked {
  /** It is among the view's `asking` from the version after this number until the host answers. */
  id: number;
  /** That of the seat, if the host adds one. */
  token: string;
}

/** POST api/games → OpenGames */
export const gamesSchema = z.object({
  seats: z.array(z.object({ code: z.string().max(40), token: z.string().max(200) })).max(MOST_SEATS),
});

export interface OpenGames {
  /** In the order asked. A token that opens no seat is left out. */
  games: GameView[];
}

const picture = settingsSchema.shape.picture;

const everydayLanguage = languageSchema.pipe(
  z.enum(DAILY_LANGUAGES, `expected one of ${DAILY_LANGUAGES.join(', ')}`),
);

/** POST api/pairings → Seating. A device that always brings the same `token` is never paired with itself. */
export const pairingSchema = z.object({
  language: everydayLanguage.optional(),
  token: z
    .string()
    .regex(/^[\w-]{22,200}$/, 'expected 22 to 200 random letters and digits')
    .optional(),
});

/** POST api/daily → Seating. `date` is the player's own calendar date. Each language has its own word. */
export const dailySchema = z.object({
  name,
  date: z.iso.date(),
  picture,
  language: everydayLanguage.optional(),
});

/** POST api/challenges → { id, key } */
export const newChallengeSchema = z.object({
  name,
  phrase: z.string(),
  clue: z.string().optional(),
  language: languageSchema.optional(),
  accents: settingsSchema.shape.accents,
  misses: z.int().min(1).max(LIMITS.misses).optional(),
  picture,
  filter: z.boolean().optional(),
});

/** POST api/ratings → Rating */
export const ratingSchema = newChallengeSchema.pick({ phrase: true, language: true, accents: true });

/** POST api/challenges/:id/rooms → Seating */
export const challengerSchema = z.object({
  name,
  /** This player has had a try before. */
  again: z.boolean().nullish(),
});

export interface Seating {
  code: string;
  token: string;
}

/** GET api/info */
export interface ServerInfo {
  /** What an invitation starts with, ending in `/`. Absent when the page's own address will do. */
  invitationBase?: string;
  uploads: boolean;
  pairing: boolean;
  /** The public key that signs its notices. Absent if it sends none. */
  pushKey?: string;
}

/** GET api/lists → { lists }, and GET api/lists/:id. Never the entries. */
export interface ListSummary {
  id: string;
  name: string;
  language: string;
  group: 'file' | 'english' | 'category' | 'language' | 'pictures' | 'vocabulary' | 'custom' | 'own';
  size: number;
  lengths: number[];
  /** The categories of the pictures, or the levels of the vocabulary. Each can be played as a list. */
  categories?: (ListSummary & { category: ListPart })[];
}

/** GET api/daily/:language/:date/results */
export interface DailyResults {
  played: number;
  /** Once five have played: how many solved it with each number of misses, from 0, and how many did not. */
  spread?: { solved: number[]; lost: number };
}

/** POST api/lists/:id/choices → ListChoices */
export const choicesSchema = z.object({
  judge: settingsSchema.shape.judge.unwrap().default('file'),
  language: languageSchema.nullish(),
  accents: settingsSchema.shape.accents.unwrap().default('fold'),
  length: settingsSchema.shape.length.unwrap().default('any'),
  /** False leaves out the difficulties, which can take seconds to find. */
  rated: z.boolean().optional(),
});

export type ChoicesQuery = z.infer<typeof choicesSchema>;

export type { ListChoices } from '@hangman/solver';

/** GET api/rooms/:code */
export interface RoomSummary {
  code: string;
  host?: string;
  freeSeats: SeatRole[];
  locked: boolean;
  /** Watching needs a seat or a projector's pass. */
  closed?: true;
  /** Whoever joins is given a name. */
  dealtNames?: true;
  /** It is a class's lesson, where `POST rooms/:code/pupils` seats a pupil by their code. */
  forClass?: true;
  /** In a daily puzzle or a challenge: the page at which someone else gets a try of their own. */
  ownTry?: string;
}

/**
 * POST api/rooms/:code/projector, with the host's token. As `auth.pass` on a socket, or as a Bearer key, the
 * pass lets a spectator into a room that is closed to watchers.
 */
export interface ProjectorPass {
  pass: string;
}

/**
 * GET api/rooms/:code/rounds → { rounds }, newest first. GET api/rooms/:code/rounds/:number gives one.
 * With a seat's token as a Bearer key, a race is given as that seat played it.
 */
export type FinishedRound = FinishedRoundView;

export interface Rating {
  expectedMisses: number;
  band: Band;
}

export type { ReviewStep };

/** GET api/rooms/:code/rounds/:number/review */
export interface Review {
  round: FinishedRound;
  steps: ReviewStep[];
  /**
   * What is counted: entries of a list that has the phrase; the words that fit each word of a phrase; or the
   * dictionary's words and one that it lacks. With `letters` there is no dictionary, so the counts mean nothing
   * and the chances go by how common each letter is.
   */
  basis: 'entries' | 'words' | 'unknown' | 'letters';
  /** The name of the bundled category whose entries are counted. */
  category?: string;
  /** Its id. */
  list?: string;
  /** Absent when there is no dictionary for the round's language. */
  rating?: Rating;
}

/** GET api/challenges/:id */
export interface ChallengeSummary {
  id: string;
  by: string;
  language: string;
  misses: number;
}

export interface ChallengeResult {
  name: string;
  status: 'guessing' | 'won' | 'lost';
  board: string;
  wrong: string[];
  misses: number;
  /** The player said that they had had a try before. */
  again?: true;
}

/** GET api/challenges/:id/results, with `Authorization: Bearer KEY` */
export interface ChallengeResults extends ChallengeSummary {
  phrase: string;
  clue?: string;
  results: ChallengeResult[];
}

/** POST api/rooms/:code/onward, with the host's token → 204. A projector has no seat to send these from. */
export const onwardSchema = z.object({ type: z.enum(['deal', 'next']), round: z.int() });

/** GET api/learner. With the `id` that a code once opened, its refusal says if it was replaced or its pupil removed. */
export const learnerQuerySchema = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,40}$/)
    .optional(),
});
