import { meaningOf } from '../columns/headings.ts';
import { type Job, noteLines } from '../job.ts';
import { isFilled, MOST_COLUMNS, type Row, type Source } from '../table.ts';
import { refusal, say } from '../wording/sentences.ts';
import { parseTree, type Value } from './json-tree.ts';

const LIST_KEY =
  /^(words|word[_ ]?list|phrases|entries|items|terms|lists?|data|results|cards|categories|vocabulary)$/i;
const NAME_KEY = /^(name|title|category|topic|theme)$/i;
const LANGUAGE_KEY = /^(language|lang|locale)$/i;
const ABOUT_KEY = /^(meta|metadata|info|tags|authors|settings|columns|notes|doubts|skipped)$/i;
const MOST_FIELDS = 30;
const MOST_CELLS = 9;

type Field = Pick<Value, 'key' | 'text'>;

const isScalar = ({ kind }: Value) => kind === 'text' || kind === 'other';
const isNumber = (key = '') => /^\d+$/.test(key);
const holdsList = ({ children }: Value) =>
  children.some((child) => !isScalar(child) && LIST_KEY.test(child.key));
const textAt = ({ children }: Value, key: RegExp) =>
  children.find((child) => child.kind === 'text' && key.test(child.key))?.text;

/** The keys of an object and of those in it. None where an array or numbered keys may be a list. */
function keysOf({ kind, children }: Value): string | undefined {
  const inner = children.map((child) => (isScalar(child) ? '' : keysOf(child)));
  if (kind !== 'object' || inner.includes(undefined) || isNumber(children[0]?.key)) return undefined;
  return children.map(({ key }, at) => `${key}(${inner[at]})`).join();
}

/** Objects that repeat their keys are records, even if we know none of the keys. */
const areAlike = ([first, second]: readonly Value[]) =>
  Boolean(first && second && !holdsList(first) && keysOf(first) && keysOf(first) === keysOf(second));

/** Walks a document, and makes a row of each string, record or pair in it. */
class Harvest {
  readonly rows: Row[] = [];
  readonly keys: string[] = [];
  readonly ignored = new Set<number>();
  /** The column of each key in lower case, or of each role, as `word` and `phrase` share one. */
  private readonly columns = new Map<string, number>();
  /** Remembered, since every record repeats them. */
  private readonly meanings = new Map<string, string>();
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
  }

  private meaning(key: string): string {
    if (!this.meanings.has(key)) this.meanings.set(key, meaningOf(key) ?? '');
    return this.meanings.get(key) ?? '';
  }

  private hasRole = ({ key }: Field) => /^(phrase|clue|category)$/.test(this.meaning(key));

  private add(line: number, fields: readonly Field[], group: string | undefined): void {
    const cells: string[] = [];
    for (const field of fields) {
      const role = `=${this.meaning(field.key)}`;
      const name =
        this.hasRole(field) && !cells[this.columns.get(role) ?? -1] ? role : field.key.toLowerCase();
      const column = this.columns.get(name) ?? this.columns.size;
      if (column >= MOST_COLUMNS) throw refusal('too_large.fields', this.job.subject, MOST_COLUMNS);
      this.columns.set(name, column);
      this.keys[column] ??= field.key;
      cells[column] ||= field.text;
    }
    this.rows.push({ line, cells: Array.from(cells, (cell) => cell ?? ''), group });
  }

  /** The text that stands for a nested value: of several clues the first, and of an object its telling field. */
  private textIn(value: Value, wanted: string): string {
    const { children } = value;
    const inner =
      children.find(({ key }) => this.meaning(key) === wanted) ??
      children.find(({ key }) => this.meaning(key) === 'weak') ??
      children.find(
        ({ kind, key }) => kind !== 'other' && !LANGUAGE_KEY.test(key) && this.meaning(key) !== 'skip',
      );
    if (children.length > 1) this.ignored.add(value.line);
    return inner ? this.textIn(inner, wanted) : value.text;
  }

  /** A record's own fields, then those of its nested objects that name a role. */
  private fieldsOf({ children }: Value): Field[] {
    const known = (field: Value) =>
      isScalar(field) || (this.meaning(field.key) !== '' && (field.kind === 'array' || this.hasRole(field)));
    const nested = children.filter((field) => !known(field));
    for (const { line } of nested) this.ignored.add(line);
    const [own, inner] = [children.filter(known), nested.flatMap((field) => field.children)];
    const isBare = own.every(({ key }) => this.meaning(key) === 'skip');
    return [...own, ...inner.filter((field) => this.hasRole(field) || (isBare && isScalar(field)))].map(
      (field) => ({
        key: field.key,
        text: this.textIn(field, this.meaning(field.key)),
      }),
    );
  }

  /** Whether an object outside an array is one entry. `{ "word": "A unit", "otter": "Swims" }` is two. */
  private isRecord(object: Value): boolean {
    const { children } = object;
    const described =
      children.length <= MOST_FIELDS &&
      !holdsList(object) &&
      children.some((field) => isScalar(field) && this.hasRole(field));
    return described && children.filter(({ key }) => this.meaning(key)).length > children.length / 2;
  }

  array({ children: items }: Value, group?: string): void {
    const alike = areAlike(items);
    // Long arrays of different lengths are lists, not the rows of a table.
    const even =
      items.length > 1 && items.every(({ children }) => children.length === items[0]?.children.length);
    for (const item of items) {
      const { line, kind, text, children } = item;
      const isEntry = (field: Value) =>
        (field.kind === 'text' &&
          !/^(category|topic|theme)$/i.test(field.key) &&
          !/^(skip|clue)$/.test(this.meaning(field.key))) ||
        (field.kind !== 'array' && this.meaning(field.key) === 'phrase');
      if (kind === 'text') {
        if (isFilled(text)) this.rows.push({ line, cells: [text], literal: true, group });
      } else if (kind === 'other') this.rows.push({ line, cells: [], problem: say('skip.not_text') });
      else if (kind === 'object') {
        if (children.every(isScalar) || (!holdsList(item) && (alike || children.some(isEntry))))
          this.add(line, this.fieldsOf(item), group);
        else this.object(item, textAt(item, NAME_KEY) ?? group);
      } else if (children.length <= (even ? MOST_CELLS : 3) && children.every(isScalar)) {
        this.add(
          line,
          children.map((cell, index) => ({ key: String(index + 1), text: cell.text })),
          group,
        );
      } else this.array(item, group);
    }
  }

  object(object: Value, group?: string): void {
    const flat = object.children.every(isScalar);
    const wrapped = holdsList(object);
    const lists = new Set(
      object.children.filter((child) => !isScalar(child) && !(wrapped && ABOUT_KEY.test(child.key))),
    );
    const alike = !wrapped && areAlike(object.children);
    if (flat && this.isRecord(object)) this.add(object.line, object.children, group);
    else {
      for (const child of object.children) {
        const { line, key, text, kind } = child;
        const inner = lists.size === 1 && wrapped ? group : key;
        if (flat) {
          // `{ "otter": "Swims" }` or `{ "1": "otter" }`.
          const [phrase, clue] = isNumber(key) ? [text, ''] : [key, kind === 'text' ? text : ''];
          this.add(
            line,
            [
              { key: 'phrase', text: phrase },
              { key: 'clue', text: clue },
            ],
            group,
          );
        } else if (!lists.has(child)) {
          if (!NAME_KEY.test(key) && !LANGUAGE_KEY.test(key)) this.ignored.add(line);
        } else if (kind === 'array') this.array(child, inner);
        else if (!alike && !this.isRecord(child)) this.object(child, inner);
        else {
          const fields = this.fieldsOf(child);
          const named =
            (alike && isNumber(key)) || fields.some((field) => this.meaning(field.key) === 'phrase');
          this.add(line, named ? fields : [{ key: 'phrase', text: key }, ...fields], group);
        }
      }
    }
  }
}

export function readJson(json: string, job: Job): Source {
  // JSON Lines, an object to a line, becomes an array with the same line numbers.
  const several = /^\s*\{.*\}[ \t]*\n\s*\{/.test(json.slice(0, 20_000));
  const root = parseTree(several ? `[${json.replace(/\}(?=[ \t]*\n)/g, '},')}]` : json, job);
  if (!root || isScalar(root)) throw refusal('malformed.json_scalar', job.subject);
  const harvest = new Harvest(job);
  harvest[root.kind === 'array' ? 'array' : 'object'](root);
  const { rows, keys, ignored } = harvest;
  job.notes.push(say('note.json'));
  if (rows.some(({ group }) => group)) job.notes.push(say('note.list_categories'));
  noteLines(job, [...ignored], 'note.other_values');
  // Arrays of arrays have no keys, but may start with a header.
  const headings = keys.length > 0 && keys.every(isNumber) ? undefined : keys;
  const about = !root.children.every(isScalar) && {
    title: textAt(root, NAME_KEY),
    language: textAt(root, LANGUAGE_KEY),
  };
  return { format: 'json', tables: [{ rows, headings }], ...about };
}
