import { text } from '../text/index.ts';

const sentences = new Map(Object.entries(text.refusals));

/** A refusal in the catalogue's words, where it has them. */
export const reasonFor = ({ code = '', message }: { code?: string; message: string }) =>
  sentences.get(code) ?? message;
