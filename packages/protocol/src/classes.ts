import { z } from 'zod';
import { CLASSES } from './constants.ts';
import type { Learning } from './learning.ts';
import type { Report } from './reports.ts';

// A class's routes need its key. A learner's need their code, in any case and with any spaces or hyphens.

const names = z.array(z.string()).max(CLASSES.pupils);

/** Names that are alike are numbered apart. */
export const newClassSchema = z.object({ name: z.string(), pupils: names });
export const newPupilsSchema = z.object({ pupils: names });
export const renameSchema = z.object({ name: z.string() });

export interface Pupil {
  id: string;
  name: string;
  /** Twelve letters and digits, of which the first is a letter. */
  code: string;
}

export interface NewClass {
  id: string;
  key: string;
  pupils: Pupil[];
}

/** A piece of homework, or a lesson, whose `id` is its room's code. The class's key opens its report. */
export interface Work extends Pick<Report, 'kind' | 'title' | 'list' | 'due' | 'count' | 'createdAt'> {
  id: string;
}

interface HardWord {
  phrase: string;
  clue?: string;
  language: string;
  /** How many pupils have had it, and how many of them have missed it. */
  played: number;
  missed: number;
}

/** To miss a word is to misspell it or, where it was not spelled, to lose its board. */
export interface ClassOverview {
  name: string;
  /** By name. `hard` has the words missed twice or more and not spelled right since, the most missed first. */
  pupils: (Pupil & { hard: string[] })[];
  /** Newest first, with pupils' ids. `guests` counts those in a lesson who are matched to no pupil. */
  work: (Work & { started: string[]; finished: string[]; guests: number })[];
  /** Of the last `CLASSES.termDays` days, hardest first. */
  hardest: HardWord[];
}

export interface LearnerHome extends Learning {
  id: string;
  /** Both are absent for a learner with no class. */
  name?: string;
  className?: string;
  /** Their class's homework, newest first. */
  work: { id: string; name: string; count: number; due?: string; started: boolean; finished: boolean }[];
  /** The lesson that their class is playing now. `POST rooms/:code/pupils` seats them in it. */
  race?: { code: string; title: string };
}
