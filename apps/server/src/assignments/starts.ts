import { distinctName, nameKey, type Room, readName } from '@hangman/engine';
import type { HomeworkProgress, NewStart, Seating } from '@hangman/protocol';
import { tokenOf } from '../learners/code.ts';
import type { Learner } from '../learners/store.ts';
import type { WordSets } from '../lists/word-sets.ts';
import type { Fullness } from '../platform/fullness.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newSecret } from '../platform/secrets.ts';
import { attemptsOf } from '../reports/report.ts';
import { linkRoom, noteChange, writePlayers } from '../reports/statements.ts';
import type { ReportStore } from '../reports/store.ts';
import { entryOf, resultOf, shownResult } from '../reports/stored.ts';
import { seatWith } from '../rooms/access.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import { historyOf } from '../rooms/history.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { RoomStore } from '../rooms/store.ts';
import { summaryOf } from './assignments.ts';
import type { AssignmentStore, StoredAssignment } from './store.ts';

interface Needs {
  assignmentStore: AssignmentStore;
  reportStore: ReportStore;
  rooms: Rooms;
  roomStore: RoomStore;
  roomFactory: RoomFactory;
  wordSets: WordSets;
  fullness: Fullness;
}

/** One pupil's go at homework, whose token has been checked. */
export interface Start {
  report: string;
  id: string;
  /** Where the token is that of a room of its missed words. */
  practice?: Room;
}

type Who = { name: string; person?: string; alias?: string };

/** Each room has a seed of its own, so each pupil gets the words in their own order. */
function settingsOf({ settings }: StoredAssignment, list: string, rounds: number) {
  return { ...settings, judge: 'file', order: 'random', chat: false, list, rounds } as const;
}

/** What a pupil can do with homework. */
export class Starts {
  private readonly lines = new Map<string, Promise<unknown>>();

  constructor(private readonly needs: Needs) {}

  /** For homework with no class. */
  begin(assignment: StoredAssignment, { name: typed, again, ifFree }: NewStart): Promise<Seating> {
    const { reportStore, fullness } = this.needs;
    return this.inTurn(assignment.id, async () => {
      const players = await reportStore.players(assignment.id);
      if (fullness.note('pupils', players.length)) throw refusal('full.pupils');
      const name = readName(typed);
      const namesake = players.find((player) => nameKey(player.name) === nameKey(name));
      if (namesake && again)
        return this.open(assignment, newSecret(), { name, alias: name, person: namesake.person });
      if (namesake && ifFree) throw refusal('name_taken', namesake.name);
      const taken = players.map((player) => player.name);
      return this.open(assignment, newSecret(), { name: distinctName(name, taken) });
    });
  }

  /** A pupil has one go, which is the same on every device. */
  resume(assignment: StoredAssignment, { id, name, code }: Learner): Promise<Seating> {
    const { reportStore } = this.needs;
    const token = tokenOf(code, assignment.id);
    const roomCode = async () =>
      (await reportStore.goesOf(id)).find(({ report }) => report === assignment.id)?.code;
    return this.inTurn(id, async () => {
      const known = await roomCode();
      if (known) return { code: known, token };
      const made = await this.open(assignment, id, { name, person: id }, token);
      // Another node may have been first.
      return { code: (await roomCode()) ?? made.code, token };
    });
  }

  /** Finished homework needs no room: its token still opens its results. */
  async find(code: string, token: string | undefined): Promise<Start> {
    const { reportStore, rooms } = this.needs;
    const player = token && (await reportStore.playerIn(code, hashOf(token)));
    if (player) return player;
    const room = await rooms.read(code);
    if (!seatWith(room, token)) throw refusal('wrong_key');
    if (!room.assignment) throw refusal('not_homework');
    return { report: room.assignment.id, id: room.assignment.pupil, practice: room };
  }

  async progress(start: Start): Promise<HomeworkProgress> {
    const { assignment, own, results, finished } = await this.read(start);
    return {
      ...{ assignment: summaryOf(assignment), practice: start.practice !== undefined, finished },
      ...{ attempt: own.attempt, late: own.late, results: results.map(shownResult) },
    };
  }

  /** A room of the words that were lost in this one. Nothing of it is reported. */
  async practise(start: Start): Promise<Seating> {
    const { wordSets, roomFactory } = this.needs;
    const { assignment, own, results, finished } = await this.read(start);
    if (!finished) throw refusal('homework_unfinished');
    const entries = results.filter(({ outcome }) => outcome === 'lost').map(entryOf);
    if (entries.length === 0) throw refusal('nothing_missed');
    const { id, title: name, language, due } = assignment;
    return wordSets.forRoom({ name, language, entries }, (list, giveTo) =>
      roomFactory.create(own.name, 'suspect', {
        knownName: true,
        settings: settingsOf(assignment, list, entries.length),
        assignment: { id, due, pupil: own.id, practice: true },
        records: ({ code }) => [giveTo(code), linkRoom(code, id, own.id)],
      }),
    );
  }

  /** One at a time, so that a start which is sent twice at once is seen to be so. */
  private inTurn(key: string, start: () => Promise<Seating>): Promise<Seating> {
    const started = (this.lines.get(key) ?? Promise.resolve()).then(start);
    const line: Promise<unknown> = started
      .catch(() => {})
      .then(() => this.lines.get(key) === line && this.lines.delete(key));
    this.lines.set(key, line);
    return started;
  }

  private open(assignment: StoredAssignment, pupil: string, who: Who, token?: string): Promise<Seating> {
    const { id, due, words, count } = assignment;
    return this.needs.roomFactory.create(who.name, 'suspect', {
      ...{ token, knownName: who.person !== undefined },
      settings: settingsOf(assignment, words, count),
      assignment: { id, due, pupil },
      records: ({ code, seats }) => [
        noteChange(id),
        ...writePlayers(id, { [pupil]: { ...who, code, tokenHash: seats[0]?.tokenHash, finished: 0 } }),
        linkRoom(code, id, pupil),
      ],
    });
  }

  private async read({ report, id, practice }: Start) {
    const { assignmentStore, reportStore, roomStore } = this.needs;
    const assignment = await assignmentStore.find(report);
    const own = attemptsOf(assignment, await reportStore.players(report)).find((each) => each.id === id);
    if (!own) throw refusal('unknown_pupil');
    const results = practice
      ? (await historyOf(practice, roomStore)).map(({ round }) => resultOf(round)).reverse()
      : await reportStore.results(report, id);
    return {
      assignment,
      own,
      results,
      finished: practice ? results.length >= practice.settings.rounds : own.finished === 1,
    };
  }
}
