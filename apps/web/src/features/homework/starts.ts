import type { AssignmentSummary } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { holdRoom, type SavedPupil } from '../../lib/pupils.ts';
import { navigate } from '../../lib/router.ts';
import { canSpeak } from '../../lib/speech.ts';
import type { Start } from '../../lib/storage/items.ts';
import { stored } from '../../lib/storage.ts';
import { language } from '../../locales/language.ts';

export type { Start };

const MOST_STARTS = 300;

export const starts = stored('homework');
export const playing = stored('homework-playing');

export function keepStart(start: Start) {
  starts.set([start, ...starts.get().filter(({ code }) => code !== start.code)].slice(0, MOST_STARTS));
}

/** A voice can be tried only after a press, and Start is the last before the first word. */
function play(homework: AssignmentSummary, start: Omit<Start, 'id'>) {
  if (homework.sound) void canSpeak(homework.language);
  keepStart({ ...starts.get().find(({ code }) => code === start.code), ...start, id: homework.id });
  playing.set(start.code);
}

/** `again` is left out until the child has been asked about a name that is taken. */
export async function startByName(homework: AssignmentSummary, name: string, again?: boolean) {
  const body = { name, again, ifFree: again === undefined, language };
  play(homework, { name, ...(await api('POST assignments/:id/rooms', { id: homework.id, body })) });
}

export async function startAsPupil(homework: AssignmentSummary, { code, name = '' }: SavedPupil) {
  const asked = { id: homework.id, key: code, body: { language } };
  const seat = await api('POST assignments/:id/rooms as pupil', asked);
  holdRoom(seat.code);
  play(homework, { name, ...seat });
}

/** From the pupil's own page, past the first screen. */
export async function openHomework(id: string, pupil: SavedPupil) {
  await startAsPupil(await api('GET assignments/:id', { id }), pupil);
  navigate(`h/${id}`);
}

export function forgetStart({ code }: Start) {
  starts.set(starts.get().filter((start) => start.code !== code));
}
