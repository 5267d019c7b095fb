import { CREATOR, type FinishedRoundView, type Room, seatOf, standingOf } from '@hangman/engine';
import type { Report, ReportResult } from '@hangman/protocol';
import { hashOf } from '../platform/secrets.ts';

export type ReportHeading = Pick<Report, 'kind' | 'title' | 'list' | 'language' | 'due' | 'count'>;

export interface StoredReport extends ReportHeading {
  id: string;
  /** That of the homework's key, or of the token of the lesson's last host. */
  keyHash: string;
  /** False if it goes when its room does. */
  lasting: boolean;
  /** Rises with every change to what it says. */
  revision: number;
  createdAt: number;
  updatedAt: number;
  usedAt: number;
}

export interface StoredPlayer {
  id: string;
  name: string;
  startedAt: number;
  /** When they last finished a word or, before that, started. */
  playedAt: number;
}

/** A lesson can change its language between rounds. */
export type StoredResult = ReportResult & { language: string };

/** All that a report holds. Players are in the order in which they started, and results in the order played. */
export interface Records {
  players: StoredPlayer[];
  results: Map<string, StoredResult[]>;
}

/** A code is used again once its room has expired, so the creator's token is part of the id. */
export function lessonId(code: string, creatorTokenHash: string | undefined): string {
  return hashOf(`report ${code} ${creatorTokenHash}`);
}

export const lessonIdOf = (room: Room) => lessonId(room.code, seatOf(room, CREATOR)?.tokenHash);

/** What a finished round comes to for the suspect who played it so. */
export function resultOf(round: FinishedRoundView): ReportResult {
  const { phrase, clue, outcome, moves } = round;
  const { misses, wrong, wrongPhrases } = standingOf({ ...round, misses: round.missLimit });
  const hints = moves.filter(({ kind }) => kind === 'hint').length;
  return { phrase, clue, outcome: outcome === 'won' ? 'won' : 'lost', misses, wrong, wrongPhrases, hints };
}
