import type { Outcome } from '@hangman/engine';
import { z } from 'zod';
import { HOMEWORK } from './constants.ts';

// A report is at api/assignments/:id/report with its key, or at api/rooms/:code/report with the host's token.
//
//   GET    …/report              → Report, with an ETag. `If-None-Match` gives 304 until it changes.
//   GET    …/report.csv
//   DELETE …/report              → 204. The homework and its pupils' rooms, or the lesson's room, go with it.
//   DELETE …/report/players/:id  → 204. So does their homework room, or their seat in the lesson.
//   POST   …/report/hard-words   → 201 ListSummary

/**
 * POST …/report/hard-words makes a list of the words marked `hard`, or of the `count` hardest of them. Its id is
 * a room's `list` setting, or the `list` of new homework, and needs no key.
 */
export const hardWordsSchema = z.object({
  count: z.int().min(1).max(HOMEWORK.words).nullish(),
  /** The report's title, if left out. */
  name: z.string().nullish(),
});

/** PATCH …/report/players/:id, in a class's lesson: the guest was this pupil. */
export const matchSchema = z.object({ pupil: z.string().max(40) });

/** The query of GET …/report/changes. */
export const changesSchema = z.object({ since: z.coerce.number().int().min(0).default(0) });

/** What has changed since a `revision`. `reportAfter` makes a report of it. */
export interface ReportChanges extends Omit<Report, 'words'> {
  revision: number;
  /** `players` has only those who are new or changed. If that leaves another number than this, ask again from 0. */
  playerCount: number;
}

/** Times are ISO 8601 instants. */
export interface Report {
  kind: 'homework' | 'lesson';
  /** The homework's name, or that of the list which the lesson dealt from. Empty if a judge typed the phrases. */
  title: string;
  /** The id of a lesson's list, unless it is someone's own. */
  list?: string;
  language: string;
  createdAt: string;
  updatedAt: string;
  /** When it is deleted unless it is used again, as an ISO date. Absent if it lasts only as long as its room. */
  keptUntil?: string;
  /** Homework only. */
  due?: string;
  count?: number;
  /** Each word is spelled after the boards. */
  spelling?: true;
  /** The id of its class, and those of the class who have not started it or played in it. */
  class?: string;
  notStarted?: { id: string; name: string }[];
  /** Those that someone has finished, hardest first. */
  words: ReportWord[];
  /** By name, and then by attempt. */
  players: ReportPlayer[];
}

/** Only the first try of each person at a word counts, in homework. */
export interface ReportWord {
  phrase: string;
  clue?: string;
  played: number;
  solved: number;
  averageMisses: number;
  /** Where there is spelling: how many tried, how many were right, and the commonest wrong answers. */
  spellings?: number;
  spelled?: number;
  misspellings?: { typed: string; count: number }[];
  /** Someone misspelled it. Until anyone has spelled it: someone lost it or, if nobody lost any word, it cost a miss. */
  hard: boolean;
}

export interface ReportPlayer {
  id: string;
  /** The same at each of their tries. For a pupil of the class it is their id, and `pupil` is set. */
  person: string;
  pupil?: true;
  name: string;
  /** Has played every word of the homework. Always true in a lesson. */
  finished: boolean;
  /** 2 for a person's second try at homework. Always 1 in a lesson. */
  attempt: number;
  /** Started, or finished a word, after the homework was due. */
  late: boolean;
  startedAt: string;
  finishedAt?: string;
  /** In the order played. Empty for a pupil who has only started. A lesson may have a phrase twice. */
  results: ReportResult[];
}

export interface ReportResult {
  phrase: string;
  clue?: string;
  outcome: Outcome;
  /** A hint costs one too. */
  misses: number;
  wrong: string[];
  wrongPhrases: string[];
  hints: number;
  spelling?: { typed: string; right: boolean };
}
