import mammoth from 'mammoth';
import type { Job } from '../job.ts';
import { refusal } from '../wording/sentences.ts';

/** What is read of the elements of mammoth's tree. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  styleName?: string | null;
  numbering?: object | null;
}

/** A line of a Word document, or a row of one of its tables. */
export interface Block {
  cells: string[];
  heading?: boolean;
}

const BETWEEN: Record<string, string> = { tab: '\t', break: '\n', paragraph: '\n' };

const textOf = ({ type, value = '', children = [] }: Element): string =>
  value + children.map(textOf).join('') + (BETWEEN[type] ?? '');

function blocksOf(element: Element): Block[] {
  const { type, children = [], styleName, numbering } = element;
  if (type === 'tableRow' && children.length > 1)
    return [{ cells: children.map((cell) => textOf(cell).trim()) }];
  if (type !== 'paragraph') return children.flatMap(blocksOf);
  const heading = /^(heading|title)/i.test(styleName ?? '');
  const lines = textOf(element).trimEnd().split('\n');
  return lines.map((line) => ({ cells: [numbering && line && !heading ? `• ${line}` : line], heading }));
}

export async function parseDocument(bytes: Uint8Array, job: Job): Promise<Block[]> {
  let blocks: Block[] = [];
  function transformDocument(document: Element): Element {
    blocks = blocksOf(document);
    // The tree is all that is wanted, so nothing is left to convert.
    return { ...document, children: [] };
  }
  await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { transformDocument }).catch(() => {
    throw refusal('malformed.zip', job.subject);
  });
  return blocks;
}
