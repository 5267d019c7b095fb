import { applies, brokenRule, fitted, judgingOf, Refusal } from '@hangman/engine';
import type { Seating } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { BLANK_NAMES } from '../../lib/blank-names.ts';
import { placeFor } from '../../lib/list-places.ts';
import { news } from '../../lib/news.ts';
import { prefer } from '../../lib/preferences.ts';
import type { Keyed } from '../../lib/saved-reports.ts';
import { enterRoom } from '../../lib/seats.ts';
import { text } from '../../locales/first.ts';
import { isNameTyped, underName } from '../../ui/NameField.tsx';
import { firstSetupOf, keepSetup, type Setup, type SetupKind, setupOf, WHOLE_LIST } from './setups.ts';
import { usualWords } from './usual-words.ts';

const words = text.starting;

const NAME_REFUSALS = ['filtered', 'too_long', 'control_character', 'no_name'];

/** What to give up for each refusal, the least first. */
const remediesFor = (kind: SetupKind, { judge }: Setup): Record<string, [Partial<Setup>, string][]> => ({
  no_such_length: [[{ length: 'any' }, words.anyLength]],
  no_such_difficulty: [[{ difficulty: 'any' }, words.anyDifficulty]],
  nothing_playable: [[{ language: null }, words.listAlphabet]],
  too_few_alike: [
    [{ length: 'any' }, words.anyLength],
    [{ judge: 'file' }, words.honestJudge],
  ],
  unknown_list: [[{ ...WHOLE_LIST, ...usualWords(judge) }, words.usualList]],
  bad_request: [[firstSetupOf(kind), words.usualSettings]],
});

/** A watcher would read the pupils' names. */
export const FOR_A_CLASS = { watchers: 'nobody' } as const;

function createRoom({ role, computer, ...setup }: Setup, forClass?: Keyed) {
  // A list deals at once, and the creator would play before anyone had come.
  const lobby = !judgingOf(setup).hasSeat && (applies('race', setup) || role === 'spectator');
  const settings = { ...setup, lobby, ...(forClass && FOR_A_CLASS) };
  const room = {
    role,
    settings,
    from: placeFor(settings),
    computer: role === 'judge' ? computer : undefined,
  };
  const usualName = settings.classroom ? BLANK_NAMES.teacher : BLANK_NAMES.player;
  return underName((name) => {
    const body = { name: name || usualName, ...room };
    return forClass ? api('POST classes/:id/rooms', { ...forClass, body }) : api('POST rooms', { body });
  });
}

/**
 * Makes a room and opens it, and gives the setup that it has. Whatever is only remembered gives way to a refusal,
 * and the room says so. What has just been `wanted` or typed does not: its refusal is thrown.
 */
export async function startRoom(
  kind: SetupKind,
  wanted: Partial<Setup> = {},
  forClass?: Keyed,
): Promise<Setup> {
  const remembered = setupOf(kind);
  const damaged = brokenRule(remembered) && brokenRule({ ...remembered, ...wanted });
  let usual = damaged ? firstSetupOf(kind) : remembered;
  const chosen = fitted(usual, wanted) ?? wanted;
  const notes = new Set(damaged ? [words.usualSettings] : []);

  function giveWay({ code }: Refusal): boolean {
    if (NAME_REFUSALS.includes(code)) {
      if (isNameTyped() || notes.has(words.noName)) return false;
      prefer({ name: '' });
      notes.add(words.noName);
      return true;
    }
    const helps = (change: Partial<Setup>) =>
      (Object.keys(change) as (keyof Setup)[]).some((key) => !(key in chosen) && change[key] !== usual[key]);
    const [change, note] =
      remediesFor(kind, { ...usual, ...chosen })[code]?.find(([each]) => helps(each)) ?? [];
    if (!note) return false;
    usual = { ...usual, ...change };
    notes.add(note);
    return true;
  }

  const attempt = (): Promise<Seating> =>
    createRoom({ ...usual, ...chosen }, forClass).catch((error) =>
      error instanceof Refusal && giveWay(error) ? attempt() : Promise.reject(error),
    );

  const seating = await attempt();
  // What gave way to a list that was chosen for this game is still good for the usual one.
  if (usual !== remembered && !('list' in chosen)) keepSetup(kind, usual);
  if (notes.size > 0) news.set([news.get(), ...notes].join(' ').trim());
  enterRoom(seating);
  return { ...usual, ...chosen };
}
