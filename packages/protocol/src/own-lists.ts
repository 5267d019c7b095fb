import { type Entry, LIMITS, type Sentence } from '@hangman/engine';
import { z } from 'zod';
import type { ListSummary } from './http.ts';
import { languageSchema } from './settings.ts';

const FORMATS = ['lines', 'items', 'words', 'table', 'xlsx', 'json', 'kvtml'] as const;
const ROLES = ['phrase', 'clue', 'category', 'skip', 'also', 'note'] as const;

type ListFormat = (typeof FORMATS)[number];
export type ColumnRole = (typeof ROLES)[number];

const short = z.string().max(1_000);
const count = z.coerce.number().int().min(0).max(100_000_000);

/** The query of POST api/lists/preview, api/lists and api/lists/:id/entries. The body is the file itself. */
export const uploadSchema = z
  .strictObject({
    /** The file's name, whose extension hints at the format. */
    file: short,
    /** What to call a new list. */
    name: short,
    /** The answer then holds nothing that was written in the file. */
    unseen: z.stringbool(),
    /** Where there is a doubt, go on with the likely answer and not the cautious one. */
    likely: z.stringbool(),
    /** The sender's own language, for words whose letters tell only their script. */
    prefer: languageSchema,
    // The rest override the reader's guesses.
    encoding: short,
    language: languageSchema,
    format: z.enum(FORMATS),
    separator: short,
    columns: short,
    firstLine: count,
    sheet: short,
    markers: z.stringbool(),
    comments: z.stringbool(),
    alternatives: z.stringbool(),
    lines: z.string().max(5_000),
    assume: short,
  })
  .partial();

/** The query of GET api/lists/:id/entries */
export const entrySearchSchema = z.object({ search: short.default(''), from: count.default(0) });

const entry = z.strictObject({
  phrase: z.string(),
  also: z.array(z.string()).max(LIMITS.alternatives).optional(),
  note: z.string().optional(),
  clue: z.string().optional(),
  category: z.string().optional(),
});

/** PATCH api/lists/:id → OwnList. All of it is applied, or none. */
export const listChangeSchema = z
  .strictObject({
    name: z.string(),
    language: languageSchema,
    remove: z.array(z.string()),
    /** The new entry keeps the old one's place. */
    replace: z.strictObject({ phrase: z.string(), by: entry }),
    add: z.array(entry),
    /** Reads alternatives and notes in the phrases that were saved whole. */
    reread: z.literal(true),
  })
  .partial();

export type Upload = z.infer<typeof uploadSchema>;
export type EntrySearch = z.infer<typeof entrySearchSchema>;
export type ListChange = z.infer<typeof listChangeSchema>;

/** A doubt as a question. Sending the file again with an answer's `options` settles it. */
export interface ListQuestion {
  about: string;
  question: Sentence;
  answers: { label: Sentence; options: Upload }[];
  /** The answer that the reading went on with. */
  chosen: number;
}

export type LineTreatment = 'word' | 'heading' | 'nothing' | 'clue' | 'join';

/** A line that is unlike the rest. `lines=ID=heading` in the query makes it another of its `choices`. */
export interface UnlikeLine {
  id: string;
  line: number;
  /** Empty for an upload without looking. */
  text: string;
  as: LineTreatment;
  choices: LineTreatment[];
}

/** How a file was read. `entries`, `unlike` and `skipped` hold only the first few. */
export interface ListPreview {
  encoding: string;
  language: string;
  format: ListFormat;
  separator?: string;
  firstLine?: number;
  sheets?: string[];
  markers: boolean;
  title?: string;
  columns: { role: ColumnRole; heading?: string; sample: string[] }[];
  notes: string[];
  /** What the file does not settle. None for a clean file. */
  doubts: { about: string; message: string }[];
  unlike: UnlikeLine[];
  size: number;
  entries: Entry[];
  skippedCount: number;
  skipped: { line: number; reason: string }[];
  /** What each note, doubt and reason was worded from, in their order. */
  sentences: { notes: Sentence[]; doubts: ListQuestion[]; skipped: Sentence[] };
}

/** GET api/lists/:id, with `Authorization: Bearer KEY` */
export interface OwnList extends ListSummary {
  /** It was uploaded without looking, so a page should ask before it shows the entries. */
  unseen: boolean;
  /** When it is deleted unless it is used again, as an ISO date. */
  keptUntil: string;
}

/** POST api/lists */
export interface SavedList {
  id: string;
  key: string;
  list: OwnList;
  reading: ListPreview;
}

/** POST api/lists/:id/entries. What was read but not added was in the list already. */
export interface Addition {
  list: OwnList;
  added: number;
  reading: ListPreview;
}

/** GET api/lists/:id/entries */
export interface EntryPage {
  found: number;
  /** The last page is given for a `from` beyond the end. */
  from: number;
  entries: Entry[];
  /** How many entries of the whole list `reread` would change, and the first of them. */
  rereadable?: { count: number; example: string };
}
