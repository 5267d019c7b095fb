import type { z } from 'zod';
import { refusal } from './refusals.ts';

/** The value in the schema's shape, or a refusal that names the first field at fault. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.');
  const why = issue?.message
    .replace(/^Invalid (input|option): /, '')
    .replace(/^./, (first) => first.toLowerCase());
  throw refusal('bad_request.field', field ?? '', why?.slice(0, 200) ?? '');
}
