import { DEFAULT_SETTINGS, readText, showsSomething, unwrap } from '@hangman/engine';
import { type AssignmentSummary, HOMEWORK, type NewAssignment, type SetAssignment } from '@hangman/protocol';
import type { Lists } from '../lists/lists.ts';
import { hashOf, newPlainSecret, newSecret } from '../platform/secrets.ts';
import type { SolverPool } from '../solver/pool.ts';
import type { AssignmentStore, StoredAssignment } from './store.ts';

interface Needs {
  assignmentStore: AssignmentStore;
  lists: Lists;
  solverFor(caller: string): SolverPool;
}

export function summaryOf({
  id,
  title,
  count,
  due,
  language,
  settings,
}: StoredAssignment): AssignmentSummary {
  return { id, name: title, count, due, language, picture: settings.picture, misses: settings.misses };
}

/** Words that a teacher sets, and that each pupil plays in a room of their own. */
export class Assignments {
  constructor(private readonly needs: Needs) {}

  /** The route has checked the list's key by now. */
  async create(asked: NewAssignment, caller: string): Promise<SetAssignment> {
    const { lists, solverFor, assignmentStore } = this.needs;
    const typed = unwrap(readText(asked.name ?? '', 'name', HOMEWORK.name));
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
    const [id, key] = [newPlainSecret(), newPlainSecret()];
    const heading = { title, language, count: entries.length, due: asked.due ?? undefined };
    await assignmentStore.add(id, hashOf(key), { ...heading, words: words.id, settings }, words);
    return { id, key };
  }

  find(id: string): Promise<StoredAssignment> {
    return this.needs.assignmentStore.find(id);
  }
}
