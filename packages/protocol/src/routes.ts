import type { z } from 'zod';
import type * as homework from './assignments.ts';
import type * as classes from './classes.ts';
import type * as desk from './desk.ts';
import type * as http from './http.ts';
import type * as keyring from './keyring.ts';
import type * as learning from './learning.ts';
import type * as notices from './notices.ts';
import type * as lists from './own-lists.ts';
import type * as reports from './reports.ts';

type Sent<Schema> = z.output<Schema>;
type Upload = { body: Blob; query: lists.Upload };
type ReportOf = { of: 'assignments' | 'rooms'; key: string };

/**
 * Every route under `api/`: its answer, and what it must be sent beside the names in its path. Words after the path
 * tell two uses of one route apart.
 */
// biome-ignore format: a route to a line
interface Routes {
  'GET info': { answer: http.ServerInfo };

  'POST rooms': { body: Sent<typeof http.newRoomSchema>; answer: http.Seating };
  'GET rooms/:code': { answer: http.RoomSummary };
  'POST rooms/:code/players': { body: Sent<typeof http.newPlayerSchema>; answer: { token: string } };
  'POST rooms/:code/requests': { body: Sent<typeof http.seatRequestSchema>; answer: http.SeatAsked };
  'DELETE rooms/:code/requests': { key: string; answer: undefined };
  'POST rooms/:code/projector': { key: string; answer: http.ProjectorPass };
  'POST rooms/:code/onward': { key: string; body: Sent<typeof http.onwardSchema>; answer: undefined };
  'GET rooms/:code/rounds': { answer: { rounds: http.FinishedRound[] } };
  'GET rooms/:code/rounds/:number': { answer: http.FinishedRound };
  'GET rooms/:code/rounds/:number/review': { answer: http.Review };
  'PUT rooms/:code/notices': { key: string; body: Sent<typeof notices.noticesSchema>; answer: undefined };
  'DELETE rooms/:code/notices': { key: string; body: Sent<typeof notices.endNoticesSchema>; answer: undefined };
  'POST pairings': { body: Sent<typeof http.pairingSchema>; answer: http.Seating };
  'POST games': { body: Sent<typeof http.gamesSchema>; answer: http.OpenGames };

  'POST daily': { body: Sent<typeof http.dailySchema>; answer: http.Seating };
  'GET daily/:language/:date/results': { answer: http.DailyResults };
  'POST ratings': { body: Sent<typeof http.ratingSchema>; answer: http.Rating };
  'POST challenges': { body: Sent<typeof http.newChallengeSchema>; answer: { id: string; key: string } };
  'GET challenges/:id': { answer: http.ChallengeSummary };
  'POST challenges/:id/rooms': { body: Sent<typeof http.challengerSchema>; answer: http.Seating };
  'GET challenges/:id/results': { key: string; answer: http.ChallengeResults };

  'GET lists': { answer: { lists: http.ListSummary[] } };
  'POST lists': Upload & { answer: lists.SavedList };
  'POST lists/preview': Upload & { answer: lists.ListPreview };
  'GET lists/:id': { answer: http.ListSummary };
  'GET lists/:id as owner': { key: string; answer: lists.OwnList };
  'PATCH lists/:id': { key: string; body: lists.ListChange; answer: lists.OwnList };
  'DELETE lists/:id': { key: string; answer: undefined };
  'GET lists/:id/entries': { key: string; query: lists.EntrySearch; answer: lists.EntryPage };
  'POST lists/:id/entries': Upload & { key: string; answer: lists.Addition };
  'GET lists/:id/csv': { key: string; answer: Blob };
  'GET lists/:id/xlsx': { key: string; answer: Blob };
  'POST lists/:id/choices': { body: http.ChoicesQuery; answer: http.ListChoices };

  'POST assignments': { body: Sent<typeof homework.newAssignmentSchema>; answer: homework.SetAssignment };
  'GET assignments/:id': { answer: homework.AssignmentSummary };
  'PATCH assignments/:id': { key: string; body: homework.AssignmentChange; answer: homework.AssignmentSummary };
  'POST assignments/:id/rooms as pupil': { key: string; body: homework.Reader; answer: http.Seating };
  'POST assignments/:id/rooms': { body: Sent<typeof homework.pupilSchema>; answer: http.Seating };
  'GET rooms/:code/homework': { key: string; query: homework.Reader; answer: homework.HomeworkProgress };
  'POST rooms/:code/practice': { key: string; body: homework.Reader; answer: http.Seating };

  'GET :of/:id/report': ReportOf & { answer: reports.Report };
  'GET :of/:id/report.csv': ReportOf & { answer: Blob };
  'GET :of/:id/report/changes': ReportOf & { query: Sent<typeof reports.changesSchema>; answer: reports.ReportChanges };
  'PATCH :of/:id/report/players/:player': ReportOf & { body: Sent<typeof reports.matchSchema>; answer: undefined };
  'DELETE :of/:id/report': ReportOf & { answer: undefined };
  'DELETE :of/:id/report/players/:player': ReportOf & { answer: undefined };
  'POST :of/:id/report/hard-words': ReportOf & { body: Sent<typeof reports.hardWordsSchema>; answer: http.ListSummary };

  'POST classes': { body: Sent<typeof classes.newClassSchema>; answer: classes.NewClass };
  'GET classes/:id': { key: string; answer: classes.ClassOverview };
  'PATCH classes/:id': { key: string; body: Sent<typeof classes.renameSchema>; answer: undefined };
  'DELETE classes/:id': { key: string; answer: undefined };
  'POST classes/:id/pupils': { key: string; body: Sent<typeof classes.newPupilsSchema>; answer: { pupils: classes.Pupil[] } };
  'PATCH classes/:id/pupils/:pupil': { key: string; body: Sent<typeof classes.renameSchema>; answer: classes.Pupil };
  'POST classes/:id/pupils/:pupil/code': { key: string; answer: classes.Pupil };
  'DELETE classes/:id/pupils/:pupil': { key: string; answer: undefined };
  'POST classes/:id/hard-words': { key: string; body: Sent<typeof reports.hardWordsSchema>; answer: http.ListSummary };
  'POST classes/:id/rooms': { key: string; body: Sent<typeof http.newRoomSchema>; answer: http.Seating };
  'POST rooms/:code/pupils': { key: string; answer: http.Seating };
  'POST learners': { answer: { code: string } };
  'GET learner': { key: string; query?: Sent<typeof http.learnerQuerySchema> & learning.StudyQuery; answer: classes.LearnerHome };
  'DELETE learner': { key: string; answer: undefined };
  'POST learner/practice': { key: string; body: learning.NewSitting; answer: http.Seating };
  'GET learner/practice': { key: string; query: learning.StudyQuery; answer: learning.Sitting };
  'DELETE learner/lists/:id': { key: string; answer: undefined };

  'POST desk': { body: Sent<typeof desk.deskSchema>; answer: desk.Desk };

  'POST keyring': { body: keyring.KeyringChange; answer: keyring.NewKeyring };
  'GET keyring': { key: string; answer: keyring.Keyring };
  'PATCH keyring': { key: string; body: keyring.KeyringChange; answer: keyring.Keyring };
  'DELETE keyring': { key: string; answer: undefined };
}

export type Route = keyof Routes;

type NamesIn<Path> = Path extends `${infer Head}${'/' | ' '}${infer Rest}`
  ? NamesIn<Head> | NamesIn<Rest>
  : Path extends `:${infer Name}`
    ? Name
    : never;

/** A `key` travels as `Authorization: Bearer`. A `body` is sent as JSON, unless it is a file. */
export type RequestOf<R extends Route> = Record<NamesIn<R>, string> &
  Omit<Routes[R], 'answer'> & { key?: string };

export type AnswerOf<R extends Route> = Routes[R]['answer'];
