import { DEFAULT_SETTINGS, readText, showsSomething, unwrap } from '@hangman/engine';
import {
  type AssignmentChange,
  type AssignmentSummary,
  HOMEWORK,
  type NewAssignment,
  type SetAssignment,
} from '@hangman/protocol';
import type { Lists } from '../lists/lists.ts';
import { drawCode } from '../platform/codes.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newPlainSecret, newSecret } from '../platform/secrets.ts';
import type { ReportStore } from '../reports/store.ts';
import type { SolverPool } from '../solver/pool.ts';
import type { AssignmentStore, StoredAssignment } from './store.ts';

interface Needs {
  assignmentStore: AssignmentStore;
  reportStore: ReportStore;
  lists: Lists;
  solverFor(caller: string): SolverPool;
}

export function summaryOf(assignment: StoredAssignment): AssignmentSummary {
  const { id, title, count, due, language, spelling, sound, settings } = assignment;
  const forClass = assignment.class ? true : undefined;
  return {
    id,
    name: title,
    count,
    due,
    language,
    forClass,
    spelling,
    sound,
    picture: settings.picture,
    misses: settings.misses,
  };
}

/** As long as a learner's code, from which its first digit tells it. */
const newHomeworkCode = () => drawCode('DLLL'.repeat(3));

const readTitle = (typed = '') => unwrap(readText(typed, 'name', HOMEWORK.name));

/** Words that a teacher sets, and that each pupil plays in a room of their own. */
export class Assignments {
  constructor(private readonly needs: Needs) {}

  /** The route has checked the keys of the list and the class by now. */
  async create(asked: NewAssignment, caller: string): Promise<SetAssignment> {
    const { lists, solverFor, assignmentStore } = this.needs;
    const typed = readTitle(asked.name ?? undefined);
    const settings = {
      misses: asked.misses ?? DEFAULT_SETTINGS.misses,
      hints: asked.hints ?? DEFAULT_SETTINGS.hints,
      picture: asked.picture ?? DEFAULT_SETTINGS.picture,
      pictureClue: asked.pictureClue ?? DEFAULT_SETTINGS.pictureClue,
      accents: asked.accents ?? DEFAULT_SETTINGS.accents,
    };
    const list = await lists.find(asked.list);
    const { language } = list;
    const wanted = { language, accents: settings.accents, count: asked.count ?? HOMEWORK.words };
    const entries = await solverFor(caller).ask('dealing', 'sample', { list }, wanted);
    const title = showsSomething(typed) ? typed : list.name;
    const words = { id: newSecret(), name: title, language, entries };
    const [id, key] = [newHomeworkCode(), newPlainSecret()];
    const heading = { title, language, count: entries.length, due: asked.due ?? undefined };
    const asks = { spelling: asked.spelling || undefined, sound: asked.sound || undefined };
    await assignmentStore.add(
      { id, keyHash: hashOf(key), class: asked.class?.id },
      { ...heading, ...asks, words: words.id, settings },
      words,
    );
    return { id, key };
  }

  async change(
    id: string,
    key: string | undefined,
    { name, due }: AssignmentChange,
  ): Promise<StoredAssignment> {
    const { reportStore } = this.needs;
    const assignment = await this.find(id);
    if (!(await reportStore.isKeyOf(assignment, key))) throw refusal('wrong_key');
    const title = name === undefined ? undefined : readTitle(name);
    if (title !== undefined && !showsSomething(title)) throw refusal('no_name');
    await reportStore.amend(assignment.id, {
      ...(title && { title }),
      ...(due !== undefined && { due: due ?? undefined }),
    });
    return this.find(id);
  }

  find(id: string): Promise<StoredAssignment> {
    return this.needs.assignmentStore.find(id);
  }
}
