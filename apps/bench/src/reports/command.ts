import type { NewClass, ReportChanges, Seating, SetAssignment } from '@hangman/protocol';
import type { Command } from 'commander';
import { post } from '../../../../scripts/harness/client.ts';
import { type ServerProcess, serve } from '../../../../scripts/harness/server.ts';
import type { Database } from '../../../server/src/platform/database/database.ts';
import { openDatabase } from '../../../server/src/platform/database/open.ts';
import { hashOf } from '../../../server/src/platform/secrets.ts';
import { lessonId } from '../../../server/src/reports/stored.ts';
import { openLine } from '../kill/line.ts';
import { percentile } from '../speed/statistics.ts';
import { fill, wordAt } from './filling.ts';

const RUNS = 9;

const count = (length: number) => Array.from({ length }, (_, index) => index);

async function timed(url: string, key: string) {
  const began = performance.now();
  const response = await fetch(url, { headers: { Authorization: `Bearer ${key}` } });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  return { text, milliseconds: performance.now() - began };
}

function show(name: string, runs: { text: string; milliseconds: number }[]): void {
  const median = percentile(
    runs.map(({ milliseconds }) => milliseconds),
    50,
  );
  const kilobytes = Buffer.byteLength(runs.at(-1)?.text ?? '') / 1000;
  console.log(`| ${name} | ${median.toFixed(1)} | ${kilobytes.toFixed(1)} |`);
}

async function largeReport({ url }: ServerProcess, db: Database): Promise<void> {
  const { id: report, key } = await post<SetAssignment>(`${url}api/assignments`, { list: 'dictionary' });
  const players = count(500).map((index) => ({ id: `p${index}`, name: `Pupil ${index}` }));
  const words = count(100).map(wordAt);
  await fill(db, { report, players, words, spelled: true });
  const since = (revision: number) =>
    timed(`${url}api/assignments/${report}/report/changes?since=${revision}`, key);
  let last = await since(0);
  show('A report of 500 pupils by 100 words, on opening it', [last]);
  const polls = [];
  for (const player of players.slice(0, RUNS)) {
    await fill(db, { report, players: [player], words: words.slice(-1), spelled: false });
    last = await since((JSON.parse(last.text) as ReportChanges).revision);
    polls.push(last);
  }
  show('Its poll after one new result', polls);
}

async function classPage({ url }: ServerProcess, db: Database, years: number): Promise<void> {
  const names = count(30).map((index) => `Pupil ${index}`);
  const { id, key, pupils } = await post<NewClass>(`${url}api/classes`, { name: '7b', pupils: names });
  const players = pupils.map(({ id, name }) => ({ id, name, person: id }));
  // Each word comes up about three times.
  const wordsOf = (piece: number) => count(12).map((index) => wordAt(piece * 4 + index));
  for (const piece of count(120 * years)) {
    const isRace = piece % 3 === 2;
    const report = isRace
      ? await post<Seating>(`${url}api/classes/${id}/rooms`, { name: 'Ada', role: 'judge' }, key).then(
          ({ code, token }) => lessonId(code, hashOf(token)),
        )
      : (await post<SetAssignment>(`${url}api/assignments`, { list: 'animals', class: { id, key } })).id;
    await fill(db, { report, players, words: wordsOf(piece), spelled: !isRace });
  }
  const runs = [];
  while (runs.length < RUNS) runs.push(await timed(`${url}api/classes/${id}`, key));
  show(`A class of 30, with ${80 * years} pieces of homework and ${40 * years} races of 12 words`, runs);
}

/** Plays real starts, lets their rooms go as the sweep does, and weighs what is left. */
async function finishedStarts({ url }: ServerProcess, db: Database): Promise<void> {
  const starts = 60;
  const { id } = await post<SetAssignment>(`${url}api/assignments`, { list: 'animals', count: 12 });
  async function bytes(): Promise<number> {
    const sql =
      'SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size';
    return (await db.read<{ bytes: number }>(sql))[0]?.bytes ?? 0;
  }
  const before = await bytes();
  for (const start of count(starts)) {
    const line = await openLine(
      url,
      await post<Seating>(`${url}api/assignments/${id}/rooms`, { name: `Pupil ${start}` }),
    );
    for (let sent = 0; !line.view().match?.over; sent++) {
      const { number: round, status, hits, wrong } = line.view().round;
      const letter =
        [...'EAORITNLSCHPGUDMBKFYWZQXJV'].find((key) => !hits.includes(key) && !wrong.includes(key)) ?? '';
      await line.send({
        id: String(sent),
        round,
        ...(status === 'guessing' ? { type: 'guess', letter } : { type: 'next' }),
      });
    }
    line.close();
  }
  await db.write(["DELETE FROM rooms WHERE keeping = 'handedIn'"]);
  console.log(
    `\nA finished start of 12 words keeps ${(((await bytes()) - before) / starts / 1000).toFixed(1)} kB.`,
  );
}

export function addReports(program: Command): void {
  program
    .command('reports')
    .description("time a large report and a class's page, and weigh finished homework")
    .action(async () => {
      console.log('| | ms | kB |\n|---|--:|--:|');
      const parts: ((server: ServerProcess, db: Database) => Promise<void>)[] = [
        largeReport,
        (server, db) => classPage(server, db, 1),
        (server, db) => classPage(server, db, 10),
        finishedStarts,
      ];
      for (const part of parts) {
        const server = await serve(['--no-rate-limit']);
        const db = await openDatabase(server.db);
        await part(server, db).finally(() => db.close().then(server.stop));
      }
    });
}
