import { Refusal } from '@hangman/engine';
import type { ListPreview, Upload } from '@hangman/protocol';
import { type Reading, readList } from '@hangman/words';
import { checkSize } from './packing.ts';

const ENTRIES_SHOWN = 100;
const SKIPPED_SHOWN = 200;

/** Blanks out what a sentence quotes of the file: a heading, a sheet's name, a letter of an entry. */
function withoutQuotes(sentence: string): string {
  return sentence.replace(/".*"/s, '"…"').replace(/has no letter .*/s, 'lacks one of its letters.');
}

/**
 * For a host who wants to play too. A title or a heading may be an entry that was misread, so those stay
 * behind as well, and sheets go by their numbers.
 */
function withoutContents(preview: ListPreview): ListPreview {
  const { encoding, language, format, separator, firstLine, markers, size, skippedCount } = preview;
  return {
    ...{ encoding, language, format, separator, firstLine, markers, size, skippedCount },
    sheets: preview.sheets?.map((_, index) => String(index + 1)),
    columns: preview.columns.map(({ role }) => ({ role, sample: [] })),
    // Blanked, the note on the columns would make no sense. `columns` says the same.
    notes: preview.notes.filter((note) => !/Column \d/.test(note)).map(withoutQuotes),
    entries: [],
    skipped: preview.skipped.map(({ line, reason }) => ({ line, reason: withoutQuotes(reason) })),
  };
}

export function previewOf({ entries, skipped, ...guesses }: Reading, { unseen }: Upload): ListPreview {
  const preview = {
    ...guesses,
    size: entries.length,
    entries: entries.slice(0, ENTRIES_SHOWN),
    skippedCount: skipped.length,
    skipped: skipped.slice(0, SKIPPED_SHOWN),
  };
  return unseen ? withoutContents(preview) : preview;
}

export async function readUpload(bytes: Uint8Array, upload: Upload): Promise<Reading> {
  const reading = await readList(bytes, { ...upload, name: upload.file }).catch((error) => {
    throw upload.unseen && error instanceof Refusal
      ? new Refusal(error.code, withoutQuotes(error.message))
      : error;
  });
  checkSize(reading.entries);
  return reading;
}
