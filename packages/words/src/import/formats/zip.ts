import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise } from 'yauzl';
import { asBuffer, decode, findEncoding } from '../encoding.ts';
import { refusal } from '../sentences.ts';
import type { Job } from '../source.ts';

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
    throw refusal('malformed.zip', job.subject);
  };
  const zip = await fromBufferPromise(asBuffer(bytes)).catch(damaged);
  if (zip.entryCount > MOST_PARTS) throw refusal('too_large.parts', job.subject, MOST_PARTS);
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
      if (unpacked > most) throw refusal('too_large.unpacked', job.subject, Math.round(most / 2 ** 20));
      const part = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
      return decode(part, findEncoding(part.subarray(0, 4)).name);
    },
  };
}
