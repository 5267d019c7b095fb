import { expect, test } from 'vitest';
import { reasonFor } from '../src/lib/refusal.ts';
import { text } from '../src/text/index.ts';

test('a refusal is worded by the catalogue, whatever the server said', () => {
  expect(reasonFor({ code: 'locked', message: 'Fermé.' })).toBe(text.refusals.locked);
});

test.each(['too_long', 'constructor', '__proto__'])('the code %s keeps its own sentence', (code) => {
  expect(reasonFor({ code, message: 'At most 24 characters.' })).toBe('At most 24 characters.');
});
