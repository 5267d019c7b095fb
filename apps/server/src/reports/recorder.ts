import {
  isLesson,
  judgingOf,
  keepingOf,
  listIdOf,
  type Room,
  type RoundRecord,
  roundAsPlayedBy,
  seatOf,
} from '@hangman/engine';
import type { Statement } from '../platform/database/database.ts';
import { CAPS } from '../platform/limits.ts';
import type { RoomRecorder } from '../rooms/store.ts';
import {
  deleteIdleGuests,
  deletePlayer,
  noteChange,
  notePlay,
  writePlayers,
  writeResults,
  writeSpelling,
} from './statements.ts';
import { entryOf, lessonIdOf, type ReportHeading, resultOf, spellingOf } from './stored.ts';

const suspectsOf = (record: RoundRecord | undefined) =>
  record?.round.results?.filter(({ role, computer }) => role === 'suspect' && !computer) ?? [];

/** A report that goes with its room keeps no more rounds than the room does. One that lasts loses nothing. */
function trim(report: string, upTo: number): Statement[] {
  if (upTo < 1) return [];
  const brief = 'report = (SELECT id FROM reports WHERE id = ? AND room IS NOT NULL)';
  return [
    [`DELETE FROM results WHERE ${brief} AND number <= ?`, report, upTo],
    [
      `DELETE FROM report_players WHERE ${brief} AND NOT EXISTS
       (SELECT 1 FROM results WHERE report = report_players.report AND player = report_players.id)`,
      report,
    ],
    deleteIdleGuests(report),
  ];
}

function writeHeading(room: Room, language: string): Statement[] {
  const { code, settings, source, round } = room;
  const isDealt = !judgingOf(settings).hasSeat || ('list' in round && round.list);
  const title = isDealt ? source.listName : '';
  const list = title && !source.own ? (source.standInList ?? listIdOf(settings)) : undefined;
  const heading: ReportHeading = { title, list, language };
  const now = Date.now();
  const id = lessonIdOf(room);
  const write: Statement = [
    `INSERT INTO reports (id, code, room, key_hash, revision, created_at, updated_at, used_at, doc)
     VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET key_hash = excluded.key_hash,
       revision = reports.revision + 1, updated_at = excluded.updated_at, doc = excluded.doc,
       used_at = CASE WHEN reports.used_at > excluded.used_at THEN reports.used_at ELSE excluded.used_at END`,
    ...[id, code, isLesson(room) ? null : code, seatOf(room, room.host)?.tokenHash ?? ''],
    ...[now, now, now, JSON.stringify(heading)],
  ];
  // A room that has once been a lesson leaves its report behind.
  if (!isLesson(room)) return [write];
  return [write, ['UPDATE reports SET room = NULL WHERE id = ? AND room IS NOT NULL', id]];
}

/** A class's lesson has its report from the start, which is how its pupils find it. */
export function openLesson(room: Room, classId: string): Statement[] {
  return [
    ...writeHeading(room, room.source.language),
    ['UPDATE reports SET class = ? WHERE id = ?', classId, lessonIdOf(room)],
  ];
}

function recordRound(room: Room, record: RoundRecord | undefined): Statement[] {
  const suspects = suspectsOf(record);
  if (!record || suspects.length === 0) return [];
  const { round } = record;
  const report = lessonIdOf(room);
  const bySeat = <T>(of: (suspect: (typeof suspects)[number]) => T) =>
    Object.fromEntries(suspects.map((suspect) => [suspect.id, of(suspect)]));
  return [
    ...writeHeading(room, round.language),
    ...writePlayers(
      report,
      bySeat(({ name }) => ({ name, finished: 1 as const })),
    ),
    writeResults(
      report,
      round,
      bySeat(({ id }) => resultOf(roundAsPlayedBy(record, id))),
    ),
    ...trim(report, round.number - CAPS.rounds),
  ];
}

function recordRemovals(room: Room, before: Room | undefined): Statement[] {
  if (room.removed === before?.removed) return [];
  const removed = room.removed?.filter((id) => !before?.removed?.includes(id)) ?? [];
  return removed.flatMap((id) => deletePlayer(lessonIdOf(room), String(id)));
}

function recordWord(
  room: Room,
  record: RoundRecord | undefined,
  report: string,
  player: string,
): Statement[] {
  const [suspect] = suspectsOf(record);
  if (!record || !suspect) return [];
  const { round } = record;
  const spelling = spellingOf(round);
  return [
    noteChange(report),
    notePlay(report, player, keepingOf(room) === 'handedIn'),
    spelling
      ? writeSpelling(report, player, { ...round, entry: entryOf(round) }, spelling)
      : writeResults(report, round, { [player]: resultOf(roundAsPlayedBy(record, suspect.id)) }),
  ];
}

/** Keeps a room's report in step with it. Only a finished round and a removal write anything. */
export const recordReport: RoomRecorder = (room, before, ended) => {
  if (!room.assignment) return [...recordRound(room, ended), ...recordRemovals(room, before)];
  const { id, pupil, practice } = room.assignment;
  return practice ? [] : recordWord(room, ended, id, pupil);
};
