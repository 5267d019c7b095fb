import { SaxesParser } from 'saxes';
import { refusal } from '../sentences.ts';
import { DEEPEST, type Job } from '../source.ts';

// Visitors look at the whole path for every element.
const LONGEST_NAME = 30;

type Attributes = Record<string, string | undefined>;

export interface XmlVisitor {
  /** `path` holds the names from the root down to the element, without their prefixes. */
  open?(path: readonly string[], attributes: Attributes, line: number): void;
  /** `text` is what the element holds outside its children. */
  close?(path: readonly string[], text: string): void;
}

/** Walks a document without building it. The parser loads no DTD and knows only XML's own entities. */
export function walkXml(xml: string, visitor: XmlVisitor, job: Job): void {
  const parser = new SaxesParser();
  const path: string[] = [];
  const texts: string[] = [];
  const addText = (text: string) => {
    if (texts.length > 0) texts[texts.length - 1] += text;
  };
  const document = xml.trimStart();
  const linesBefore = xml.slice(0, xml.length - document.length).split('\n').length - 1;
  parser.on('error', ({ message }) => {
    const key = message.includes('entity') ? 'malformed.entity' : 'malformed.xml';
    throw refusal(key, job.subject, linesBefore + parser.line);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (path.length >= DEEPEST) throw refusal('too_deep', job.subject, DEEPEST);
    path.push(name.slice(name.indexOf(':') + 1).slice(0, LONGEST_NAME));
    texts.push('');
    visitor.open?.(path, attributes, linesBefore + parser.line);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const text = texts.pop() ?? '';
    visitor.close?.(path, text);
    path.pop();
  });
  parser.write(document).close();
}
