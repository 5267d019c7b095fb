import { api } from './api.ts';
import type { SavedPupil } from './storage/items.ts';
import { forgetAllOf, stored } from './storage.ts';

export type { SavedPupil };

/** Those whose cards this device knows. The first is the one who is using it. */
export const pupils = stored('pupils');

const opened = stored('pupil-rooms');

/** Notes a room that the present pupil's code has opened, so that it goes when they do. */
export function holdRoom(code: string) {
  opened.set([{ code }, ...opened.get().filter((room) => room.code !== code)]);
}

/** A code opens the same seats again, so none need stay for the next child to find. */
function setPupils(next: SavedPupil[]) {
  if (next[0]?.code !== pupils.get()[0]?.code) {
    const held = opened.get().map(({ code }) => code);
    const starts = stored('homework').get();
    const practice = starts.flatMap((start) => (held.includes(start.code) && start.practice?.code) || []);
    forgetAllOf([...held, ...practice].map((code) => `room ${code}` as const));
  }
  pupils.set(next);
}

const others = ({ id }: SavedPupil) => pupils.get().filter((pupil) => pupil.id !== id);

export const switchTo = (pupil: SavedPupil) => setPupils([pupil, ...others(pupil)]);

export const forgetPupil = (pupil: SavedPupil) => setPupils(others(pupil));

/** Checks a card's code, and makes its pupil the one who is using this device. */
export async function showCard(code: string) {
  const { id, name, className } = await api('GET learner', { key: encodeURIComponent(code) });
  switchTo({ id, code, name, className });
}
