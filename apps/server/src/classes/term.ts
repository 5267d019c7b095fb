import type { Entry } from '@hangman/engine';
import { CLASSES, type ClassOverview, HOMEWORK } from '@hangman/protocol';
import type { Database } from '../platform/database/database.ts';
import { DAY } from '../platform/limits.ts';
import { workOf } from '../reports/report.ts';
import type { ReportStore } from '../reports/store.ts';
import { entryOf } from '../reports/stored.ts';
import type { ClassStore, OpenClass } from './store.ts';

/** The results of a class's pupils in its work. What they practise alone is their own. */
const RESULTS = `FROM reports JOIN report_players AS players ON players.report = reports.id
  JOIN people ON people.id = person AND people.class = reports.class
  JOIN results ON results.report = players.report AND player = players.id WHERE reports.class = ?`;

const MISSED = "COALESCE(spelled = 0, outcome = 'lost')";
const MISSED_AT = `CASE WHEN ${MISSED} THEN results.played_at END`;

function groupedBy<Row>(rows: Row[], keyOf: (row: Row) => string): (key: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.get(keyOf(row))?.push(row) ?? groups.set(keyOf(row), [row]);
  return (key) => groups.get(key) ?? [];
}

/** What a class has done, across all its homework and lessons. */
export class Term {
  constructor(
    private readonly db: Database,
    private readonly classStore: ClassStore,
    private readonly reportStore: ReportStore,
  ) {}

  async overview(opened: OpenClass): Promise<ClassOverview> {
    const collator = new Intl.Collator('en', { numeric: true });
    const pupils = (await this.classStore.pupils(opened)).sort((a, b) => collator.compare(a.name, b.name));
    const troubleOf = groupedBy(await this.trouble(opened.id), ({ person }) => person);
    return {
      name: opened.name,
      pupils: pupils.map((pupil) => ({
        ...pupil,
        hard: troubleOf(pupil.id).map(({ doc }) => JSON.parse(doc).phrase),
      })),
      work: await this.work(opened.id),
      hardest: (await this.hardest(opened.id)).map(({ entry: { phrase, clue }, ...word }) => ({
        phrase,
        clue,
        ...word,
      })),
    };
  }

  async hardest(id: string): Promise<{ entry: Entry; language: string; played: number; missed: number }[]> {
    const missed = `COUNT(DISTINCT CASE WHEN ${MISSED} THEN person END)`;
    const rows = await this.db.read<{ doc: string; language: string; played: number; missed: number }>(
      `SELECT MIN(results.doc) AS doc, language, COUNT(DISTINCT person) AS played, ${missed} AS missed
       ${RESULTS} AND reports.updated_at > ? AND results.played_at > ? GROUP BY language, word HAVING ${missed} > 0
       ORDER BY missed DESC, COUNT(${MISSED_AT}) DESC, played, word LIMIT ${HOMEWORK.words}`,
      id,
      ...Array(2).fill(Date.now() - CLASSES.termDays * DAY),
    );
    return rows.map(({ doc, ...word }) => ({ entry: entryOf(JSON.parse(doc)), ...word }));
  }

  /** A cleared board does not show that a word has been learnt, but a right spelling does. */
  private trouble(id: string) {
    return this.db.read<{ person: string; doc: string }>(
      `SELECT person, MIN(results.doc) AS doc ${RESULTS} AND (${MISSED} OR spelled = 1) GROUP BY person, language, word
       HAVING COUNT(${MISSED_AT}) > 1 AND MAX(${MISSED_AT}) >= MAX(CASE WHEN spelled = 1 THEN results.played_at ELSE 0 END)
       ORDER BY COUNT(${MISSED_AT}) DESC, word`,
      id,
    );
  }

  private async work(id: string): Promise<ClassOverview['work']> {
    const goes = await this.db.read<{
      report: string;
      person: string;
      finished: number;
      class: string | null;
    }>(
      `SELECT players.report, person, finished, people.class FROM reports
       JOIN report_players AS players ON players.report = reports.id JOIN people ON people.id = person
       WHERE reports.class = ?`,
      id,
    );
    const goesAt = groupedBy(goes, ({ report }) => report);
    const peopleOf = (some: typeof goes) => [...new Set(some.map(({ person }) => person))];
    return (await this.reportStore.ofClass(id)).map((report) => {
      const pupils = goesAt(report.id).filter((go) => go.class);
      return {
        ...workOf(report),
        started: peopleOf(pupils),
        finished: peopleOf(pupils.filter(({ finished }) => finished)),
        guests: goesAt(report.id).length - pupils.length,
      };
    });
  }
}
