import { LIMITS, type Settings } from '@hangman/engine';
import { z } from 'zod';
import { HOMEWORK } from './constants.ts';
import type { ReportResult } from './reports.ts';
import { settingsSchema } from './settings.ts';

const TO_THE_SECOND = z.regexes.datetime({ offset: true });
const TO_THE_MINUTE = z.regexes.datetime({ offset: true, precision: -1 });
const instant = z
  .string()
  .refine(
    (text) => TO_THE_SECOND.test(text) || TO_THE_MINUTE.test(text),
    'expected an instant such as 2030-01-31T16:00:00Z',
  );

/** POST api/assignments → 201 SetAssignment. Someone's own list needs its key. */
export const newAssignmentSchema = z.object({
  list: z.string().min(1).max(200),
  /** The list's name, if left out. */
  name: z.string().nullish(),
  /** The whole list if left out, or if the list is shorter. */
  count: z.int().min(1).max(HOMEWORK.words).nullish(),
  due: instant.nullish(),
  /** Sets it for a class, whose pupils start it with their codes. */
  class: z.object({ id: z.string().max(40), key: z.string().max(200) }).nullish(),
  misses: z.int().min(1).max(LIMITS.misses).nullish(),
  hints: z.boolean().nullish(),
  /** Each word is spelled from memory, after the last board. */
  spelling: z.boolean().nullish(),
  /** The pupil's device says each word, which is therefore sent to it. */
  sound: z.boolean().nullish(),
  picture: settingsSchema.shape.picture.nullish(),
  pictureClue: settingsSchema.shape.pictureClue.nullish(),
  accents: settingsSchema.shape.accents.nullish(),
});

/** PATCH api/assignments/:id, with its key or its class's → AssignmentSummary. `due: null` takes the date off. */
export const assignmentChangeSchema = z.strictObject({ name: z.string().optional(), due: instant.nullish() });

/** The language of the pupil's screen. A bundled word with no meaning in it is spelled from a look. */
export const readerSchema = z.object({ language: z.string().max(20).nullish() });

/** POST api/assignments/:id/rooms → 201 Seating. A class's homework takes a pupil's code as its key, and no name. */
export const pupilSchema = readerSchema.extend({
  /** One that is taken is numbered apart, as it is another child's. */
  name: z.string(),
  /** This is a second try by whoever has that name. */
  again: z.boolean().nullish(),
  /** Has a taken name refused as `name_taken`, so that the child can be asked. */
  ifFree: z.boolean().nullish(),
});

export type AssignmentChange = z.infer<typeof assignmentChangeSchema>;
export type Reader = z.infer<typeof readerSchema>;
export type NewStart = z.infer<typeof pupilSchema>;
export type NewAssignment = z.infer<typeof newAssignmentSchema>;

export interface SetAssignment {
  /** For the pupils' link. It is a code that can be typed: twelve letters and digits, of which the first is a digit. */
  id: string;
  /** Opens the report. */
  key: string;
}

/** GET api/assignments/:id. Never a phrase. */
export interface AssignmentSummary {
  id: string;
  name: string;
  count: number;
  /** As it was given. */
  due?: string;
  language: string;
  /** It is a class's, and needs a pupil's code. */
  forClass?: true;
  spelling?: true;
  sound?: true;
  /** For the pupil's first screen. */
  picture: Settings['picture'];
  misses: number;
}

/**
 * GET api/rooms/:code/homework, with the token of a homework or practice room: how it has gone so far.
 * Once it is finished, POST api/rooms/:code/practice → 201 Seating gives a room of the words that were missed.
 */
export interface HomeworkProgress {
  assignment: AssignmentSummary;
  practice: boolean;
  finished: boolean;
  /** As the report has them. For practice, they are those of the homework that it follows. */
  attempt: number;
  late: boolean;
  /** This room's finished words, in the order played. Where there is spelling, a word is finished once it is spelled. */
  results: ReportResult[];
}
