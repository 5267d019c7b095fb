import { listIdOf, type Room, type RoundRecord, roundAsPlayedBy, seatOf } from '@hangman/engine';
import type { Statement } from '../platform/database/database.ts';
import { CAPS } from '../platform/limits.ts';
import type { RoomRecorder } from '../rooms/store.ts';
import { deletePlayer, noteChange } from './store.ts';
import { lessonIdOf, type ReportHeading, resultOf, type StoredResult } from './stored.ts';

function resultIn(record: RoundRecord, seat: number): StoredResult {
  return { ...resultOf(roundAsPlayedBy(record, seat)), language: record.round.language };
}

const suspectsOf = (record: RoundRecord | undefined) =>
  record?.round.results?.filter(({ role, computer }) => role === 'suspect' && !computer) ?? [];

function trim(report: string, upTo: number): Statement[] {
  if (upTo < 1) return [];
  return [
    ['DELETE FROM report_results WHERE report = ? AND number <= ?', report, upTo],
    [
      `DELETE FROM report_players WHERE report = ? AND NOT EXISTS
       (SELECT 1 FROM report_results WHERE report = report_players.report AND player = report_players.id)`,
      report,
    ],
  ];
}

/** The suspects' rows travel as one JSON object, so that a class of a hundred takes no more statements than a duel. */
function recordLessonRound(room: Room, record: RoundRecord | undefined): Statement[] {
  const suspects = suspectsOf(record);
  if (!record || suspects.length === 0) return [];
  const { code, settings, source, round } = room;
  const { number, language } = record.round;
  const [id, now] = [lessonIdOf(room), Date.now()];
  const lasting = settings.classroom || settings.race;
  const title = 'list' in round && round.list ? source.listName : '';
  const list = title && !source.own ? (source.standInList ?? listIdOf(settings)) : undefined;
  const heading: ReportHeading = { kind: 'lesson', title, list, language };
  const bySeat = (docOf: (suspect: (typeof suspects)[number]) => object) =>
    JSON.stringify(Object.fromEntries(suspects.map((suspect) => [suspect.id, docOf(suspect)])));
  return [
    [
      `INSERT INTO reports VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
         room = CASE WHEN reports.room IS NOT NULL THEN excluded.room END, key_hash = excluded.key_hash,
         revision = reports.revision + 1, updated_at = excluded.updated_at, used_at = excluded.used_at,
         doc = excluded.doc`,
      ...[id, code, lasting ? null : code, seatOf(room, room.host)?.tokenHash ?? ''],
      ...[now, now, now, JSON.stringify(heading)],
    ],
    [
      `INSERT INTO report_players SELECT ?, key, ?, ?, ?, CAST(value AS TEXT) FROM json_each(?) WHERE true
       ON CONFLICT (report, id) DO UPDATE SET played_at = excluded.played_at, doc = excluded.doc`,
      ...[id, number, now, now, bySeat(({ name }) => ({ name }))],
    ],
    [
      'INSERT INTO report_results SELECT ?, key, ?, CAST(value AS TEXT) FROM json_each(?)',
      ...[id, number, bySeat((suspect) => resultIn(record, suspect.id))],
    ],
    ...trim(id, number - (lasting ? CAPS.lessonRounds : CAPS.rounds)),
  ];
}

function recordRemovals(room: Room, before: Room | undefined): Statement[] {
  if (room.removed === before?.removed) return [];
  const removed = room.removed?.filter((id) => !before?.removed?.includes(id)) ?? [];
  return removed.flatMap((id) => deletePlayer(lessonIdOf(room), String(id)));
}

// The teacher may have deleted the homework or the pupil a moment ago, so each row is made from the one it belongs to.

function recordStart({ seats }: Room, report: string, pupil: string): Statement[] {
  return [
    noteChange(report),
    [
      'INSERT INTO report_players SELECT id, ?, revision, updated_at, updated_at, ? FROM reports WHERE id = ?',
      ...[pupil, JSON.stringify({ name: seats[0]?.name }), report],
    ],
  ];
}

function linkRoom(code: string, report: string, pupil: string, practice: boolean): Statement {
  const owner = '(SELECT report FROM report_players WHERE report = ? AND id = ?)';
  return [`INSERT INTO pupil_rooms VALUES (?, ${owner}, ?, ?)`, code, report, pupil, pupil, Number(practice)];
}

function recordWord(record: RoundRecord | undefined, report: string, pupil: string): Statement[] {
  const [suspect] = suspectsOf(record);
  if (!record || !suspect) return [];
  return [
    noteChange(report),
    ['UPDATE report_players SET played_at = ? WHERE report = ? AND id = ?', Date.now(), report, pupil],
    [
      'INSERT INTO report_results SELECT report, id, ?, ? FROM report_players WHERE report = ? AND id = ?',
      ...[record.round.number, JSON.stringify(resultIn(record, suspect.id)), report, pupil],
    ],
  ];
}

/** Keeps a room's report in step with it. Only a start, a finished round and a removal write anything. */
export const recordReport: RoomRecorder = (room, before, ended) => {
  if (!room.assignment) return [...recordLessonRound(room, ended), ...recordRemovals(room, before)];
  const { id, pupil, practice = false } = room.assignment;
  if (before) return practice ? [] : recordWord(ended, id, pupil);
  return [...(practice ? [] : recordStart(room, id, pupil)), linkRoom(room.code, id, pupil, practice)];
};
