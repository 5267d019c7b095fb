import { refusal } from '../common/refusals.ts';
import { unwrap } from '../common/result.ts';
import { tidy } from '../common/text.ts';
import { newDeck } from '../lists/deck.ts';
import { everydayListOf } from '../lists/everyday.ts';
import type { Entry } from '../lists/list.ts';
import { alphabetFor, startRound } from '../round/round.ts';
import type { Room } from '../stored/room.ts';
import { isChoosing, rulesOf, withRound } from './state/phases.ts';
import type { World } from './state/world.ts';

const CHOICES = 5;

/** Offers the judge phrases from the list that the settings name, or else everyday words. The room's deck stays as it is. */
export async function withChoices(room: Room, world: World): Promise<Room> {
  if (!isChoosing(room)) return room;
  const rules = rulesOf(room);
  // Asking over and over would read out someone's own list.
  const list = (!room.source.own && room.settings.list) || everydayListOf(alphabetFor(rules).language.code);
  if (!list) throw refusal('no_list_in_language', rules.language);
  const settings = { ...room.settings, list, order: 'random' } as const;
  const choices = new Set<string>();
  let deck = newDeck(`${room.deck.seed} ${room.version}`);
  for (let count = 0; count < CHOICES; count++) {
    const dealt = await world.deal(settings, deck);
    choices.add(unwrap(startRound(dealt.entry.phrase, rules)).phrase);
    deck = dealt.deck;
  }
  return withRound(room, { choices: [...choices] });
}

/** The choice that a judge has named, in the list's own spelling. */
export function readChoice(room: Room, { phrase, clue }: Entry): Entry {
  if (clue?.trim()) throw refusal('paired');
  const plain = (text: string) => tidy(text).toLowerCase();
  const choice = isChoosing(room) && room.round.choices?.find((each) => plain(each) === plain(phrase));
  if (!choice) throw refusal('not_a_choice');
  return { phrase: choice };
}
