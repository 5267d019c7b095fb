import type { Role } from '../reading.ts';
import { say } from '../sentences.ts';
import { isFilled, type Job, limitRows, type Row, refuseKind, type Source } from '../source.ts';
import { walkXml } from './xml.ts';

const HEADINGS = ['text', 'comment', 'translation', 'lesson'];
const [TEXT, COMMENT, TRANSLATION, LESSON] = [0, 1, 2, 3];

/** KHangMan's and Parley's format. Version 2 has `entry/translation/text`; version 1 has `e/o` and `e/t`. */
export function readKvtml(xml: string, job: Job): Source {
  const rows: Row[] = [];
  const byId = new Map<string | undefined, Row>();
  const lessons: string[] = [];
  const lessonOf = new Map<string | undefined, string>();
  let title: string | undefined;
  let language: string | undefined;
  let side: string | undefined;
  const fill = (column: number, text: string | undefined) => {
    const cells = rows.at(-1)?.cells;
    if (cells && text && !cells[column]) cells[column] = text;
  };
  walkXml(
    xml,
    {
      open(path, attributes, line) {
        const where = path.slice(1).join('/');
        if (path[0] !== 'kvtml') throw refuseKind(job, 'kind.xml');
        if (where === '') title = attributes.title;
        if (where === 'entries/entry' || where === 'e') {
          const row = { line, cells: HEADINGS.map(() => '') };
          limitRows(rows.push(row), job);
          byId.set(attributes.id, row);
        }
        if (where === 'entries/entry/translation' || where === 'identifiers/identifier')
          side = attributes.id ?? '0';
        if (where === 'e/o') {
          language ??= attributes.l;
          fill(COMMENT, attributes.r);
        }
        if (path[1] === 'lessons' && path.at(-1) === 'container') lessons.push('');
        if (path[1] === 'lessons' && path.at(-1) === 'entry')
          lessonOf.set(attributes.id, lessons.at(-1) ?? '');
      },
      close(path, text) {
        const where = path.slice(1).join('/');
        if (where === 'information/title') title = text;
        if (where === 'identifiers/identifier/locale' && side === '0') language = text.trim();
        if (where === 'entries/entry/translation/text') fill(side === '0' ? TEXT : TRANSLATION, text);
        if (where === 'entries/entry/translation/comment' && side === '0') fill(COMMENT, text);
        if (where === 'e/o' || where === 'e/t') fill(where === 'e/o' ? TEXT : TRANSLATION, text);
        if (path[1] === 'lessons' && path.at(-1) === 'name') lessons.splice(-1, 1, text);
        if (path[1] === 'lessons' && path.at(-1) === 'container') lessons.pop();
      },
    },
    job,
  );
  for (const [id, row] of byId) row.cells[LESSON] = lessonOf.get(id) ?? '';
  const commented = rows.some(({ cells }) => isFilled(cells[COMMENT]));
  // Editors put every word into one lesson unless told otherwise.
  const category = new Set(lessonOf.values()).size > 1 ? 'category' : 'skip';
  const roles: Role[] = commented
    ? ['phrase', 'clue', 'skip', category]
    : ['phrase', 'skip', 'clue', category];
  job.notes.push(say('note.kvtml'));
  return { format: 'kvtml', title, language, tables: [{ rows, headings: HEADINGS, roles }] };
}
