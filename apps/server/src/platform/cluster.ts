import { causeOf } from './cause.ts';
import type { Database } from './database/database.ts';
import { Unavailable } from './refusals.ts';
import { newSecret } from './secrets.ts';

export const BEAT_EVERY = 1_000;
/** The most that the game clock moves between two beats: any more was time that the server was down. */
const LONGEST_STEP = 1_500;
const DEAD_AFTER = 3_000;

/** Keeps the game clock, which runs only while some node does, and the list of live nodes. */
export class Cluster {
  readonly node = newSecret().slice(0, 8);
  liveNodes: ReadonlySet<string> = new Set([this.node]);
  /** Whether the last beat reached the disk. */
  beating = false;
  private gameTime = 0;
  private readAt = 0;

  constructor(private readonly db: Database) {}

  get healthy(): boolean {
    return this.beating && this.db.channel?.listening !== false;
  }

  now(): number {
    return this.gameTime + Math.min(Math.floor(performance.now() - this.readAt), LONGEST_STEP);
  }

  async beat(): Promise<void> {
    const gap = `(${this.db.now} - wall_time)`;
    const step = `CASE WHEN ${gap} < 0 THEN 0 WHEN ${gap} > ${LONGEST_STEP} THEN ${LONGEST_STEP} ELSE ${gap} END`;
    try {
      await this.db.write(
        [`UPDATE hangman SET game_time = game_time + ${step}, wall_time = ${this.db.now}`],
        [
          `INSERT INTO nodes SELECT ?, game_time FROM hangman WHERE true
           ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at`,
          this.node,
        ],
        [`DELETE FROM nodes WHERE seen_at < (SELECT game_time FROM hangman) - ${DEAD_AFTER}`],
      );
      const [clock] = await this.db.read<{ game_time: number }>('SELECT game_time FROM hangman');
      this.gameTime = clock?.game_time ?? 0;
      this.readAt = performance.now();
      await this.readNodes();
      this.beating = true;
    } catch (error) {
      this.beating = false;
      throw error;
    }
  }

  /** Makes sure that this node hears the others, where it can. */
  async listen(): Promise<void> {
    await this.db.channel?.check().catch((error) => {
      throw new Unavailable(new Error(`this node cannot hear the other nodes: ${causeOf(error)}`));
    });
  }

  async readNodes(): Promise<void> {
    const rows = await this.db.read<{ id: string }>('SELECT id FROM nodes');
    this.liveNodes = new Set([this.node, ...rows.map(({ id }) => id)]);
  }

  async resign(): Promise<void> {
    await this.db.write(['DELETE FROM nodes WHERE id = ?', this.node]);
  }
}
