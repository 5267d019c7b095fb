import type { Pupil } from '@hangman/protocol';
import { countOf, type Database, type Statement } from '../platform/database/database.ts';
import { type Expiry, noteUse } from '../platform/expiry.ts';
import type { Fullness } from '../platform/fullness.ts';
import { KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { seal, unseal } from '../platform/sealing.ts';
import { hashOf, isSecret } from '../platform/secrets.ts';
import { resendPlayers } from '../reports/statements.ts';

export interface StoredClass {
  id: string;
  keyHash: string;
  name: string;
  size: number;
  usedAt: number;
}

/** A class whose key has been checked. */
export type OpenClass = StoredClass & { key: string };

type Keyed = Pick<OpenClass, 'id' | 'key'>;

function insertPupil({ id, key }: Keyed, pupil: Pupil): Statement {
  const sql = 'INSERT INTO people (id, name, class, code_hash, sealed_code) VALUES (?, ?, ?, ?, ?)';
  return [sql, pupil.id, pupil.name, id, hashOf(pupil.code), seal(pupil.code, key)];
}

/** Each of a class's reports names its pupils, so whoever follows one must hear of a change to them. */
function noteRollChange(id: string): Statement {
  return ['UPDATE reports SET revision = revision + 1 WHERE class = ?', id];
}

export class ClassStore {
  constructor(
    private readonly db: Database,
    private readonly most: number,
  ) {}

  async add(keyed: Keyed, name: string, pupils: Pupil[]): Promise<void> {
    const sql = 'INSERT INTO classes SELECT ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM classes) < ?';
    const added = await this.db.write(
      [sql, keyed.id, hashOf(keyed.key), name, Date.now(), this.most],
      ...pupils.map((pupil) => insertPupil(keyed, pupil)),
    );
    if (!added) throw refusal('full.classes');
  }

  async find(id: string): Promise<StoredClass | undefined> {
    if (!isSecret(id)) return undefined;
    const sql = `SELECT id, key_hash AS "keyHash", name, used_at AS "usedAt",
      (SELECT COUNT(*) FROM people WHERE class = classes.id) AS size FROM classes WHERE id = ?`;
    return (await this.db.read<StoredClass>(sql, id))[0];
  }

  /** Opening it is a use of it, and so of all its work. */
  async open(id: string, key = ''): Promise<OpenClass> {
    const found = await this.find(id);
    if (!found) throw refusal('unknown_class');
    if (hashOf(key) !== found.keyHash) throw refusal('wrong_key');
    await this.noteUse(found);
    return { ...found, key };
  }

  noteUse(...classes: StoredClass[]): Promise<void> {
    return noteUse(this.db, 'classes', classes);
  }

  async pupils({ id, key }: Keyed): Promise<Pupil[]> {
    const sql = 'SELECT id, name, sealed_code AS code FROM people WHERE class = ?';
    return (await this.db.read<Pupil>(sql, id)).map((pupil) => ({ ...pupil, code: unseal(pupil.code, key) }));
  }

  async addPupils(keyed: Keyed, pupils: Pupil[]): Promise<void> {
    await this.db.write(...pupils.map((pupil) => insertPupil(keyed, pupil)), noteRollChange(keyed.id));
  }

  /** Stores a pupil's name and code. `records` go in the same commit. */
  async savePupil({ id, key }: Keyed, pupil: Pupil, records: Statement[] = []): Promise<void> {
    const sql = 'UPDATE people SET name = ?, code_hash = ?, sealed_code = ? WHERE id = ? AND class = ?';
    await this.db.write(
      [sql, pupil.name, hashOf(pupil.code), seal(pupil.code, key), pupil.id, id],
      noteRollChange(id),
      resendPlayers('person', pupil.id),
      ...records,
    );
  }

  /** Their goes and results go too, and their rooms are left to be deleted. */
  async deletePupil(id: string, pupil: string): Promise<void> {
    await this.db.write(['DELETE FROM people WHERE id = ? AND class = ?', pupil, id], noteRollChange(id));
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.write(['UPDATE classes SET name = ? WHERE id = ?', name, id]);
  }

  async delete(id: string): Promise<void> {
    await this.db.write(['DELETE FROM classes WHERE id = ?', id]);
  }

  expire(expiry: Expiry): Promise<void> {
    return expiry.sweep({ kind: 'class', table: 'classes', id: 'id', keptFor: KEPT.report, atOnce: 1 });
  }

  async measure(fullness: Fullness): Promise<void> {
    fullness.note('classes', await countOf(this.db, 'classes'));
  }
}
