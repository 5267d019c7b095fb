import { meaningOf } from '../headings.ts';
import { refusal, say } from '../sentences.ts';
import { isFilled, type Job, MOST_COLUMNS, noteLines, type Row, type Source } from '../source.ts';
import { parseTree, type Value } from './json-tree.ts';

const LIST_KEY =
  /^(words|word[_ ]?list|phrases|entries|items|terms|lists?|data|results|cards|categories|vocabulary)$/i;
const NAME_KEY = /^(name|title|category|topic|theme)$/i;
const LANGUAGE_KEY = /^(language|lang|locale)$/i;
const ABOUT_KEY = /^(meta|metadata|info|tags|authors|settings|columns|notes|skipped)$/i;
const MOST_FIELDS = 30;

interface Harvest {
  rows: Row[];
  /** The column of each key in lower case, or of each role, as `word` and `phrase` share one. */
  columns: Map<string, number>;
  keys: string[];
  /** Remembered, since every record repeats them. */
  meanings: Map<string, ReturnType<typeof meaningOf>>;
  ignored: number[];
  job: Job;
}

const isScalar = ({ kind }: Value) => kind === 'text' || kind === 'other';

function meaningOfKey(key: string, { meanings }: Harvest): string | undefined {
  if (!meanings.has(key)) meanings.set(key, meaningOf(key));
  return meanings.get(key);
}

function hasField(object: Value, wanted: string, harvest: Harvest): boolean {
  return object.children.some((field) => isScalar(field) && meaningOfKey(field.key, harvest) === wanted);
}

function addRecord(
  line: number,
  fields: readonly Pick<Value, 'key' | 'text'>[],
  group: string | undefined,
  harvest: Harvest,
): void {
  const { columns, keys, job } = harvest;
  const cells: string[] = [];
  for (const { key, text } of fields) {
    const meaning = meaningOfKey(key, harvest) ?? '';
    const shared =
      /^(phrase|clue|category)$/.test(meaning) && !cells[columns.get(`=${meaning}`) ?? columns.size];
    const name = shared ? `=${meaning}` : key.toLowerCase();
    const column = columns.get(name) ?? columns.size;
    if (column >= MOST_COLUMNS) throw refusal('too_large.fields', job.subject, MOST_COLUMNS);
    columns.set(name, column);
    keys[column] ??= key;
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }
  harvest.rows.push({ line, cells, group });
}

/** A field's text. Of several clues the first is kept. */
function flatten(field: Value, harvest: Harvest): Pick<Value, 'key' | 'text'> {
  if (isScalar(field)) return field;
  const [first, ...rest] = field.children;
  const text = field.kind === 'array' && meaningOfKey(field.key, harvest) ? (first?.text ?? '') : '';
  if (rest.length > 0 || (first && !text)) harvest.ignored.push(field.line);
  return { key: field.key, text };
}

function harvestArray(array: Value, group: string | undefined, harvest: Harvest): void {
  for (const item of array.children) {
    const { line, kind, text, children } = item;
    if (kind === 'text') {
      if (isFilled(text)) harvest.rows.push({ line, cells: [text], literal: true, group });
    } else if (kind === 'other') harvest.rows.push({ line, cells: [], problem: say('skip.not_text') });
    else if (kind === 'object') harvestObject(item, group, true, harvest);
    else if (children.length <= 3 && children.every(isScalar)) {
      const fields = children.map(({ text }, index) => ({ key: String(index + 1), text }));
      addRecord(line, fields, group, harvest);
    } else harvestArray(item, group, harvest);
  }
}

/** An object of scalars that is not a record: `{ "otter": "Swims" }` or `{ "1": "otter" }`. */
function harvestPairs(object: Value, group: string | undefined, harvest: Harvest): void {
  for (const { line, key, text, kind } of object.children) {
    const [phrase, clue] = /^\d+$/.test(key) ? [text, ''] : [key, kind === 'text' ? text : ''];
    addRecord(
      line,
      [
        { key: 'phrase', text: phrase },
        { key: 'clue', text: clue },
      ],
      group,
      harvest,
    );
  }
}

function harvestGroups(object: Value, group: string | undefined, harvest: Harvest): void {
  const all = object.children.filter((child) => !isScalar(child));
  const wrapped = all.some(({ key }) => LIST_KEY.test(key));
  const lists = new Set(all.filter(({ key }) => !(wrapped && ABOUT_KEY.test(key))));
  for (const child of object.children) {
    const inner = lists.size === 1 && wrapped ? group : child.key;
    if (!lists.has(child)) {
      if (!NAME_KEY.test(child.key) && !LANGUAGE_KEY.test(child.key)) harvest.ignored.push(child.line);
    } else if (child.kind === 'array') harvestArray(child, inner, harvest);
    else if (hasField(child, 'phrase', harvest) && isRecord(child, harvest))
      harvestObject(child, group, true, harvest);
    else if (isRecord(child, harvest)) {
      const fields = child.children.map((field) => flatten(field, harvest));
      addRecord(child.line, [{ key: 'phrase', text: child.key }, ...fields], group, harvest);
    } else harvestObject(child, inner, false, harvest);
  }
}

function holdsList(object: Value): boolean {
  return object.children.some((child) => !isScalar(child) && LIST_KEY.test(child.key));
}

/** Whether an object outside an array is one entry. `{ "word": "A unit", "otter": "Swims" }` is two. */
function isRecord(object: Value, harvest: Harvest): boolean {
  const { children } = object;
  if (children.length > MOST_FIELDS || holdsList(object)) return false;
  const described = ['phrase', 'clue', 'category'].some((meaning) => hasField(object, meaning, harvest));
  return described && children.filter(({ key }) => meaningOf(key)).length > children.length / 2;
}

function textAt(object: Value, key: RegExp): string | undefined {
  return object.children.find((child) => child.kind === 'text' && key.test(child.key))?.text;
}

function harvestObject(object: Value, group: string | undefined, inArray: boolean, harvest: Harvest): void {
  const { children, line } = object;
  const flat = children.every(isScalar);
  const named = () => hasField(object, 'phrase', harvest) || hasField(object, 'weak', harvest);
  const record = inArray ? flat || (named() && !holdsList(object)) : flat && isRecord(object, harvest);
  if (record)
    addRecord(
      line,
      children.map((field) => flatten(field, harvest)),
      group,
      harvest,
    );
  else if (flat) harvestPairs(object, group, harvest);
  else harvestGroups(object, inArray ? (textAt(object, NAME_KEY) ?? group) : group, harvest);
}

/** JSON Lines, an object to a line, becomes an array with the same line numbers. */
function wrapLines(json: string): string {
  const several = /^\s*\{.*\}[ \t]*\n\s*\{/.test(json.slice(0, 2000));
  return several ? `[${json.replace(/\}(?=[ \t]*\n)/g, '},')}]` : json;
}

export function readJson(json: string, job: Job): Source {
  const root = parseTree(wrapLines(json), job);
  if (!root || isScalar(root)) throw refusal('malformed.json_scalar', job.subject);
  const harvest: Harvest = { rows: [], columns: new Map(), keys: [], meanings: new Map(), ignored: [], job };
  if (root.kind === 'array') harvestArray(root, undefined, harvest);
  else harvestObject(root, undefined, false, harvest);
  job.notes.push(say('note.json'));
  if (harvest.rows.some(({ group }) => group)) job.notes.push(say('note.list_categories'));
  noteLines(job, [...new Set(harvest.ignored)], (where) => say('note.other_values', where));
  const about = root.kind === 'object' && !root.children.every(isScalar);
  const { keys } = harvest;
  // Arrays of arrays have no keys, but may start with a header.
  const headings = keys.length > 0 && keys.every((key) => /^\d$/.test(key)) ? undefined : keys;
  return {
    format: 'json',
    tables: [{ rows: harvest.rows, headings }],
    title: about ? textAt(root, NAME_KEY) : undefined,
    language: about ? textAt(root, LANGUAGE_KEY) : undefined,
  };
}
