import type { Database } from '../platform/database/database.ts';

const DAILIES_WITHOUT_REPEAT = 365;

export class DailyStore {
  constructor(private readonly db: Database) {}

  /** The first node that is asked picks it for all. `recent` is newest first. */
  async phrase(language: string, date: string, pick: (recent: string[]) => string): Promise<string> {
    const rows = 'SELECT phrase FROM dailies WHERE language = ?';
    const [row] = await this.db.read<{ phrase: string }>(`${rows} AND date = ?`, language, date);
    if (row) return row.phrase;
    const sql = `${rows} ORDER BY date DESC LIMIT ?`;
    const recent = await this.db.read<{ phrase: string }>(sql, language, DAILIES_WITHOUT_REPEAT);
    const picked = pick(recent.map(({ phrase }) => phrase));
    await this.db.write([
      'INSERT INTO dailies VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
      language,
      date,
      picked,
    ]);
    return this.phrase(language, date, pick);
  }
}
