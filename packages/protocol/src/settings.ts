import { codesLike, findLanguage, LIMITS, type Settings } from '@hangman/engine';
import { z } from 'zod';

export const languageSchema = z
  .string()
  .max(20)
  .refine(findLanguage, {
    error: ({ input }) =>
      `expected the code of a language that has an alphabet, such as ${codesLike(String(input)).join(', ')}`,
  })
  .transform((code) => findLanguage(code)?.code ?? code);

export const settingsSchema = z
  .strictObject({
    judge: z.enum(['human', 'file', 'clever', 'mystery']),
    list: z.string().min(1).max(200).nullable(),
    order: z.enum(['random', 'sequential']),
    length: z.union(
      [z.int().min(1).max(LIMITS.phrase), z.literal('any'), z.null().transform(() => 'any' as const)],
      `expected "any" or a number from 1 to ${LIMITS.phrase}`,
    ),
    misses: z.int().min(1).max(LIMITS.misses),
    language: languageSchema.nullable(),
    accents: z.enum(['fold', 'strict']),
    swap: z.boolean(),
    suspects: z.int().min(1).max(LIMITS.racers),
    voting: z.boolean(),
    race: z.boolean(),
    speed: z.boolean(),
    teams: z
      .int()
      .min(0)
      .max(LIMITS.teams)
      .refine((teams) => teams !== 1, 'expected 0, or at least 2'),
    clock: z.int().min(0).max(600),
    rounds: z.int().min(0).max(100),
    hints: z.boolean(),
    difficulty: z.enum(['any', 'easy', 'hard', 'brutal']),
    cunning: z.enum(['lookahead', 'greedy']),
    picture: z.enum(['gallows', 'snowman', 'balloons']),
    pictureClue: z.enum(['picture', 'word', 'both']),
    chat: z.boolean(),
    filter: z.boolean(),
    classroom: z.boolean(),
    oneScreen: z.boolean(),
    lobby: z.boolean(),
    dealtNames: z.boolean(),
    watchers: z.enum(['anyone', 'untilLocked', 'nobody']),
  })
  .partial() satisfies z.ZodType<Partial<Settings>>;
