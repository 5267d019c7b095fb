import { Refusal } from '@hangman/engine';
import { storedCode } from '../platform/codes.ts';
import { countOf, type Database } from '../platform/database/database.ts';
import { type Expiry, noteUse } from '../platform/expiry.ts';
import type { Fullness } from '../platform/fullness.ts';
import { KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newPlainSecret } from '../platform/secrets.ts';
import { newLearnerCode } from './code.ts';

/** A person who is known by a private code. One with a class is a pupil. */
export interface Learner {
  id: string;
  code: string;
  name: string;
  class?: { id: string; name: string };
}

interface LearnerRow {
  id: string;
  name: string;
  class: string | null;
  class_name: string;
  used_at: number;
}

export class LearnerStore {
  /** Counted now and then, since counting is slow and other nodes write too. */
  private count = 0;

  constructor(
    private readonly db: Database,
    private readonly fullness: Fullness,
  ) {}

  /** Makes a learner with no class, and gives their code. */
  async add(): Promise<string> {
    if (this.fullness.note('learners', this.count)) throw refusal('full.learners');
    const code = newLearnerCode();
    const sql = "INSERT INTO people (id, name, code_hash, used_at) VALUES (?, '', ?, ?)";
    await this.db.write([sql, newPlainSecret(), hashOf(code), Date.now()]);
    this.count++;
    return code;
  }

  /** Showing a code is a use of the learner or, for a pupil, of the class. `heldBy` is the id that the code once opened. */
  async find(typed: string | undefined, heldBy?: string): Promise<Learner> {
    const code = storedCode(typed ?? '');
    const [row] = await this.db.read<LearnerRow>(
      `SELECT people.id, people.name, class, classes.name AS class_name, COALESCE(classes.used_at, people.used_at) AS used_at
       FROM people LEFT JOIN classes ON classes.id = class WHERE code_hash = ?`,
      hashOf(code),
    );
    if (!row) throw refusal(heldBy ? await this.whyLapsed(heldBy) : 'unknown_learner');
    await noteUse(this.db, row.class ? 'classes' : 'people', [
      { id: row.class ?? row.id, usedAt: row.used_at },
    ]);
    return {
      id: row.id,
      code,
      name: row.name,
      class: row.class ? { id: row.class, name: row.class_name } : undefined,
    };
  }

  /** Nothing is kept of a deleted pupil, so only a device that knew them can be told what happened. */
  private async whyLapsed(id: string) {
    const found = await this.db.read('SELECT 1 AS found FROM people WHERE id = ?', id);
    return found.length > 0 ? 'unknown_learner.replaced' : 'unknown_learner.removed';
  }

  /** For what is one class's alone. */
  async pupilOf(classId: string | undefined, typed: string | undefined): Promise<Learner> {
    const learner = await this.find(typed).catch((error) => {
      if (error instanceof Refusal && error.code === 'unknown_learner') return undefined;
      throw error;
    });
    if (!learner?.class || learner.class.id !== classId) throw refusal('wrong_key.pupil');
    return learner;
  }

  /** Their results go too, and their rooms are left to be deleted. */
  async delete(id: string): Promise<void> {
    await this.db.write(['DELETE FROM people WHERE id = ?', id]);
  }

  expire(expiry: Expiry): Promise<void> {
    return expiry.sweep({ kind: 'learner', table: 'people', id: 'id', keptFor: KEPT.learner, atOnce: 5 });
  }

  async measure(fullness: Fullness): Promise<void> {
    this.count = await countOf(this.db, 'people WHERE used_at IS NOT NULL');
    fullness.note('learners', this.count);
  }
}
