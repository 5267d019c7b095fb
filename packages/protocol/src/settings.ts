import {
  codesLike,
  findLanguage,
  isAmong,
  SETTING_VALUES,
  type Settings,
  type Values,
} from '@hangman/engine';
import { z } from 'zod';

export const languageSchema = z
  .string()
  .max(20)
  .refine(findLanguage, {
    error: ({ input }) =>
      `expected the code of a language that has an alphabet, such as ${codesLike(String(input)).join(', ')}`,
  })
  .transform((code) => findLanguage(code)?.code ?? code);

const inWords = ({ among = [], range, text }: Values) =>
  [
    ...among.map((value) => JSON.stringify(value)),
    ...(range ? [`a whole number from ${range[0]} to ${range[1]}`] : []),
    ...(text ? [`text of 1 to ${text} characters`] : []),
  ].join(' or ');

const schemaOf = (values: Values) =>
  z.custom((value) => isAmong(values, value), `expected ${inWords(values)}`);

const described = Object.fromEntries(
  Object.entries(SETTING_VALUES).map(([key, values]) => [key, schemaOf(values)]),
) as unknown as { [Key in keyof Settings]: z.ZodType<Settings[Key]> };

export const settingsSchema = z
  .strictObject({
    ...described,
    length: described.length.nullable().transform((length) => length ?? 'any'),
    language: languageSchema.nullable(),
  })
  .partial();
