import { createTextCounter, type TextStatistics } from './statistics.ts';
import { streamText } from './text-file.ts';

/** The statistics of a text file of any size, and a sentence for each doubt about its encoding. */
export async function statisticsOfFile(
  path: string,
  chosenEncoding?: string,
): Promise<{ statistics: TextStatistics; notes: string[] }> {
  const counter = createTextCounter();
  const notes = new Set<string>();
  for await (const { text, encoding } of streamText(path, chosenEncoding)) {
    counter.add(text);
    if (encoding.guessed) notes.add(`The encoding was guessed to be ${encoding.name}.`);
    if (text.includes('\uFFFD'))
      notes.add(`Some characters are not valid ${encoding.name} and were not counted as letters.`);
  }
  return { statistics: counter.finish(), notes: [...notes] };
}
