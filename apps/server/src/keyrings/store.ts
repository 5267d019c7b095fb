import type { Keyring } from '@hangman/protocol';
import type { Database } from '../platform/database/database.ts';
import { type Expiry, noteUse } from '../platform/expiry.ts';
import type { Fullness } from '../platform/fullness.ts';
import { type Caps, KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { seal, unseal } from '../platform/sealing.ts';
import { hashOf } from '../platform/secrets.ts';

export interface StoredKeyring {
  keyring: Keyring;
  revision: number;
  bytes: number;
}

/** A row is found by its secret's hash and opened by the secret itself, which is kept nowhere. */
export class KeyringStore {
  /** Counted now and then, since counting is slow and other nodes write too. */
  private held = { count: 0, bytes: 0 };

  constructor(
    private readonly db: Database,
    private readonly caps: Pick<Caps, 'keyrings' | 'keyringBytes'>,
  ) {}

  /** Loading it puts its expiry off, with one write a day at most. */
  async load(secret: string): Promise<StoredKeyring | undefined> {
    const id = hashOf(secret);
    const sql = 'SELECT revision, used_at, sealed FROM keyrings WHERE id = ?';
    const [row] = await this.db.read<{ revision: number; used_at: number; sealed: string }>(sql, id);
    if (!row) return undefined;
    await noteUse(this.db, 'keyrings', [{ id, usedAt: row.used_at }]);
    return {
      keyring: JSON.parse(unseal(row.sealed, secret)),
      revision: row.revision,
      bytes: row.sealed.length,
    };
  }

  async insert(secret: string, keyring: Keyring): Promise<void> {
    if (this.held.count >= this.caps.keyrings) throw refusal('full.keyrings');
    const sealed = this.sealed(keyring, secret, 0);
    const values = [hashOf(secret), Date.now(), sealed.length, sealed];
    await this.db.write(['INSERT INTO keyrings VALUES (?, 1, ?, ?, ?)', ...values]);
    this.held.count++;
    this.held.bytes += sealed.length;
  }

  /** Answers false if someone else wrote first. */
  async replace(secret: string, before: StoredKeyring, keyring: Keyring): Promise<boolean> {
    const sealed = this.sealed(keyring, secret, before.bytes);
    const sql =
      'UPDATE keyrings SET revision = revision + 1, bytes = ?, sealed = ? WHERE id = ? AND revision = ?';
    const replaced = await this.db.write([sql, sealed.length, sealed, hashOf(secret), before.revision]);
    if (replaced) this.held.bytes += sealed.length - before.bytes;
    return replaced;
  }

  /** Answers false if there was no such keyring. */
  delete(secret: string): Promise<boolean> {
    return this.db.write(['DELETE FROM keyrings WHERE id = ?', hashOf(secret)]);
  }

  expire(expiry: Expiry): Promise<void> {
    return expiry.sweep({ kind: 'keyring', table: 'keyrings', id: 'id', keptFor: KEPT.keyring });
  }

  async measure(fullness: Fullness): Promise<void> {
    const [held] = await this.db.read<typeof this.held>(
      'SELECT COUNT(*) AS count, COALESCE(SUM(bytes), 0) AS bytes FROM keyrings',
    );
    this.held = held ?? this.held;
    fullness.note('keyrings', this.held.count);
    fullness.note('keyringBytes', this.held.bytes);
  }

  /** On a full server a keyring can still shrink. */
  private sealed(keyring: Keyring, secret: string, bytesBefore: number): string {
    const sealed = seal(JSON.stringify(keyring), secret);
    const growth = sealed.length - bytesBefore;
    if (growth > 0 && this.held.bytes + growth > this.caps.keyringBytes) throw refusal('full.keyrings');
    return sealed;
  }
}
