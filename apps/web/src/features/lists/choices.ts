import { listsText } from '../../locales/lists.ts';
import { alphabetOptions } from '../../ui/alphabet-options.ts';
import { type Option, optionsOf } from '../../ui/fields.tsx';

export const LANGUAGE_OPTIONS = alphabetOptions();

export const ENCODING_OPTIONS: Option<string>[] = optionsOf(listsText.source.encodings);

export function labelOf(value: string, options: Option<string>[]): string {
  return options.find((option) => option.value === value)?.label ?? value;
}
