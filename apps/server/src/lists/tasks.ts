import type { EntrySearch, ListChange, Upload } from '@hangman/protocol';
import { writeCsv, writeXlsx } from '@hangman/words';
import { applyChange, newAmong, pageOf } from './editing.ts';
import { type Packed, pack, unpack } from './packing.ts';
import { previewOf, readUpload } from './preview.ts';

interface File {
  bytes: Uint8Array;
  upload: Upload;
}

export interface PackedList {
  packed: Packed;
  language: string;
}

/** What the list worker's thread does. Arguments and results are plain data. */
export const tasks = {
  async preview({ bytes, upload }: File) {
    return previewOf(await readUpload(bytes, upload), upload);
  },

  async create({ bytes, upload }: File) {
    const reading = await readUpload(bytes, upload);
    return { reading: previewOf(reading, upload), contents: pack(reading.entries, reading.language) };
  },

  async append({ bytes, upload, packed, language }: File & PackedList) {
    const reading = await readUpload(bytes, { ...upload, language });
    const entries = unpack(packed);
    const more = newAmong(reading.entries, entries, language);
    const contents = more.length > 0 ? pack(entries.concat(more), language) : undefined;
    return { reading: previewOf(reading, upload), added: more.length, contents };
  },

  async change({ packed, language, change }: PackedList & { change: ListChange }) {
    return { contents: pack(applyChange(unpack(packed), language, change), change.language ?? language) };
  },

  async page({ packed, language, search }: PackedList & { search: EntrySearch }) {
    return pageOf(unpack(packed), language, search);
  },

  async csv({ packed, language }: PackedList): Promise<Uint8Array> {
    return new TextEncoder().encode(writeCsv(unpack(packed), language));
  },

  async xlsx({ packed, language }: PackedList): Promise<Uint8Array> {
    return new Uint8Array(await (await writeXlsx(unpack(packed), language)).arrayBuffer());
  },
};

export type Tasks = typeof tasks;
