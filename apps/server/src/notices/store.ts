import type { Database, Statement } from '../platform/database/database.ts';

const DEVICES_FOR_A_SEAT = 5;
const DUE_AT_ONCE = 100;

/** A subscription belongs to a token, so it ends with the seat, and never passes to whoever sits there next. */
export interface Subscription {
  code: string;
  token_hash: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  language: string;
}

/** A subscription with a notice to send. Its times are on the game clock. */
export interface Queued extends Subscription {
  due_at: number;
  queued_at: number;
  /** The seat's last command at that time. */
  command: string;
  tries: number;
}

export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

const SEAT = 'code = ? AND token_hash = ?';

/** It takes the place of any notice that still waits. */
export const queueNotice = (code: string, tokenHash: string, now: number, command: string): Statement => [
  `UPDATE subscriptions SET due_at = ?, queued_at = ?, command = ?, tries = 0 WHERE ${SEAT}`,
  ...[now, now, command, code, tokenHash],
];

export const dropSeat = (code: string, tokenHash: string): Statement => [
  `DELETE FROM subscriptions WHERE ${SEAT}`,
  ...[code, tokenHash],
];

export class NoticeStore {
  constructor(private readonly db: Database) {}

  /** Of nodes that start together, the first to write its key wins. */
  async key(make: () => Promise<KeyPair>): Promise<KeyPair> {
    const sql = 'SELECT public_key, private_key FROM push_key';
    const [kept] = await this.db.read<{ public_key: string; private_key: string }>(sql);
    if (kept) return { publicKey: kept.public_key, privateKey: kept.private_key };
    const { publicKey, privateKey } = await make();
    await this.db.write([
      'INSERT INTO push_key VALUES (1, ?, ?) ON CONFLICT DO NOTHING',
      publicKey,
      privateKey,
    ]);
    return this.key(make);
  }

  async subscribe({ code, token_hash, endpoint, p256dh, auth, language }: Subscription): Promise<void> {
    const seat = [code, token_hash];
    await this.db.write(
      [
        `INSERT INTO subscriptions (code, token_hash, endpoint, p256dh, auth, language, made_at)
         VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code, token_hash, endpoint) DO UPDATE
         SET p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language, made_at = excluded.made_at`,
        ...[...seat, endpoint, p256dh, auth, language, Date.now()],
      ],
      [
        `DELETE FROM subscriptions WHERE ${SEAT} AND endpoint NOT IN
         (SELECT endpoint FROM subscriptions WHERE ${SEAT} ORDER BY made_at DESC LIMIT ${DEVICES_FOR_A_SEAT})`,
        ...[...seat, ...seat],
      ],
    );
  }

  async unsubscribe(code: string, tokenHash: string, endpoint?: string): Promise<void> {
    await this.db.write(
      endpoint === undefined
        ? dropSeat(code, tokenHash)
        : [`DELETE FROM subscriptions WHERE ${SEAT} AND endpoint = ?`, code, tokenHash, endpoint],
    );
  }

  /** A browser has one endpoint for all its games. */
  async dropEndpoint(endpoint: string): Promise<void> {
    await this.db.write(['DELETE FROM subscriptions WHERE endpoint = ?', endpoint]);
  }

  due(now: number): Promise<Queued[]> {
    return this.db.read(
      `SELECT * FROM subscriptions WHERE due_at <= ? ORDER BY due_at LIMIT ${DUE_AT_ONCE}`,
      now,
    );
  }

  /** Compare-and-set: nothing, if another node or a later move has been there first. A null time ends the notice. */
  async reschedule(notice: Queued, dueAt: number | null, tries = notice.tries): Promise<Queued | undefined> {
    const { code, token_hash, endpoint, due_at } = notice;
    const sql = `UPDATE subscriptions SET due_at = ?, tries = ? WHERE ${SEAT} AND endpoint = ? AND due_at = ?`;
    const written = await this.db.write([sql, dueAt, tries, code, token_hash, endpoint, due_at]);
    return written && dueAt !== null ? { ...notice, due_at: dueAt, tries } : undefined;
  }
}
