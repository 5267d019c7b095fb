import { Refusal, type Sentence } from '@hangman/engine';
import type { ListPreview, Upload } from '@hangman/protocol';
import {
  examineList,
  inEnglish,
  type Reading,
  redactQuestion,
  redactRefusal,
  redactSentence,
} from '@hangman/words';
import { checkSize } from './packing.ts';

const ENTRIES_SHOWN = 100;
const SKIPPED_SHOWN = 200;

/**
 * For a host who wants to play too. A title or a heading may be an entry that was misread, so those stay
 * behind as well, and sheets go by their numbers.
 */
function withoutContents(reading: Reading<Sentence>): Reading<Sentence> {
  const { encoding, language, format, separator, firstLine, markers } = reading;
  return {
    ...{ encoding, language, format, separator, firstLine, markers },
    sheets: reading.sheets?.map((_, index) => String(index + 1)),
    columns: reading.columns.map(({ role }) => ({ role, sample: [] })),
    notes: reading.notes.map(redactSentence),
    doubts: reading.doubts.map(redactQuestion),
    unlike: reading.unlike.map(({ sheet: _, ...line }) => ({ ...line, text: '' })),
    entries: [],
    skipped: reading.skipped.map(({ line, reason }) => ({ line, reason: redactSentence(reason) })),
  };
}

export function previewOf(reading: Reading<Sentence>, { unseen: entriesHidden }: Upload): ListPreview {
  const { entries, skipped } = reading;
  const first = {
    ...reading,
    entries: entries.slice(0, ENTRIES_SHOWN),
    unlike: reading.unlike.slice(0, SKIPPED_SHOWN),
    skipped: skipped.slice(0, SKIPPED_SHOWN),
  };
  const shown = entriesHidden ? withoutContents(first) : first;
  return {
    ...inEnglish(shown),
    size: entries.length,
    skippedCount: skipped.length,
    sentences: {
      notes: shown.notes,
      doubts: shown.doubts,
      skipped: shown.skipped.map(({ reason }) => reason),
    },
  };
}

export async function readUpload(bytes: Uint8Array, upload: Upload): Promise<Reading<Sentence>> {
  const reading = await examineList(bytes, { ...upload, name: upload.file }).catch((error) => {
    throw upload.unseen && error instanceof Refusal ? redactRefusal(error) : error;
  });
  checkSize(reading.entries);
  return reading;
}
