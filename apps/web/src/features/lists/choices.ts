import { listsText } from '../../locales/lists.ts';
import { alphabetOptions } from '../../ui/alphabet-options.ts';
import { type Option, optionsOf } from '../../ui/fields.tsx';

export const LANGUAGE_OPTIONS = alphabetOptions();

export const ENCODING_OPTIONS: Option<string>[] = optionsOf(listsText.source.encodings);
