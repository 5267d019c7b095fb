import { fromBufferPromise } from 'yauzl';
import { type Job, refuseKind } from '../job.ts';
import { kindAmong, ZIPPED } from '../wording/kinds.ts';
import { refusal } from '../wording/sentences.ts';

const MOST_PARTS = 5000;
const MOST_SWELLING = 10;
const MOST_UNPACKED_BYTES = 200 * 1024 * 1024;

/**
 * Refuses an archive that holds no list, is damaged, or unpacks to too much: the parsers have no limits.
 * Gives its kind, and the number of its sheets that are charts.
 */
export async function checkArchive(bytes: Uint8Array, job: Job) {
  const most = Math.min(job.mostBytes * MOST_SWELLING, MOST_UNPACKED_BYTES);
  let [contents, parts, unpacked] = ['', 0, 0];
  try {
    const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    for await (const entry of zip.eachEntry()) {
      unpacked += entry.uncompressedSize;
      if (++parts > MOST_PARTS || unpacked > most) break;
      contents += `\n${entry.fileName.toLowerCase()}\n`;
      // The stream fails as soon as a part outgrows the size that it claims.
      for await (const piece of await zip.openReadStreamPromise(entry)) {
        if (entry.fileName === 'mimetype') contents += piece.subarray(0, 100);
      }
    }
  } catch {
    throw refusal('malformed.zip', job.subject);
  }
  if (/^collection\.anki2/m.test(contents)) throw refusal('unsupported_format.anki', job.subject);
  if (parts > MOST_PARTS) throw refusal('too_large.parts', job.subject, MOST_PARTS, 'files');
  if (unpacked > most) throw refusal('too_large.unpacked', job.subject, Math.round(most / 2 ** 20));
  const kind = kindAmong(ZIPPED, contents);
  if (kind && kind !== 'kind.docx' && kind !== 'kind.ods') throw refuseKind(job, kind);
  return { kind, charts: contents.match(/\/chartsheets\/[^/\n]+\n/g)?.length ?? 0 };
}
