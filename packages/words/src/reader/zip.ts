import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise } from 'yauzl';
import { asBuffer, decode, findEncoding } from './encoding.ts';
import { type Job, refuse } from './source.ts';

const MOST_PARTS = 5000;
const MOST_SWELLING = 10;
const MOST_UNPACKED_BYTES = 200 * 1024 * 1024;

export interface Zip {
  /** In lower case. */
  names: string[];
  /** A part's text; undefined if there is none of that name. */
  read(name: string): Promise<string | undefined>;
}

/** Unpacks only the parts that are asked for, and only so much in all. */
export async function openZip(bytes: Uint8Array, job: Job): Promise<Zip> {
  const damaged = (): never => {
    throw refuse(job, 'malformed', 'is a damaged or incomplete workbook or zip archive');
  };
  const zip = await fromBufferPromise(asBuffer(bytes)).catch(damaged);
  if (zip.entryCount > MOST_PARTS)
    throw refuse(job, 'too_large', `is a zip archive of more than ${MOST_PARTS} files`);
  const parts = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
  } catch {
    damaged();
  }
  const most = Math.min(job.mostBytes * MOST_SWELLING, MOST_UNPACKED_BYTES);
  let unpacked = 0;
  return {
    names: [...parts.keys()],
    async read(name) {
      const entry = parts.get(name.toLowerCase());
      if (!entry) return undefined;
      // The stream fails as soon as a part outgrows the size that it claims.
      unpacked += entry.uncompressedSize;
      if (unpacked > most)
        throw refuse(job, 'too_large', `unpacks to more than ${Math.round(most / 2 ** 20)} MB`);
      const part = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
      return decode(part, findEncoding(part.subarray(0, 4)).name);
    },
  };
}
