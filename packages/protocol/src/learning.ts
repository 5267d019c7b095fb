import { z } from 'zod';
import { readerSchema } from './assignments.ts';
import type { ReportResult } from './reports.ts';
import { settingsSchema } from './settings.ts';

const HOURS_AHEAD = 14;

/** `offset` is how many minutes the learner's clock is ahead of UTC. It decides when their day begins. */
export const studySchema = readerSchema.extend({
  offset: z.coerce
    .number()
    .int()
    .min(-60 * HOURS_AHEAD)
    .max(60 * HOURS_AHEAD)
    .optional(),
});

/** New words come from `list`, which the learner is learning from then on. */
export const newSittingSchema = studySchema.extend({
  list: z.string().max(200).nullish(),
  picture: settingsSchema.shape.picture.nullish(),
});

export type StudyQuery = z.output<typeof studySchema>;
export type NewSitting = z.output<typeof newSittingSchema>;

/** Numbers of words. A word is known if it was spelled right last time. */
export interface Learning {
  due: number;
  known: number;
  /** The last played first. */
  lists: ListProgress[];
}

export interface ListProgress extends Pick<Learning, 'due' | 'known'> {
  id: string;
  name: string;
  language: string;
  size: number;
  met: number;
  /** Those of the known that should last three weeks. */
  knownWell: number;
  /** The new words that are left for today. */
  fresh: number;
  /** The days until it has more, once today's are done. */
  nextIn?: number;
  /** The most missed first. */
  hard: { phrase: string; clue?: string; misses: number }[];
}

export interface Sitting {
  finished: boolean;
  /** Absent until a word has been spelled. */
  language?: string;
  results: ReportResult[];
}
