import type { Transport } from '@hangman/client';
import { LocalRoom, type SavedRoom } from '@hangman/client/local';
import {
  createRoom,
  everydayListOf,
  lastOpenRound,
  Refusal,
  ROOM_FORMAT,
  type RoundRecord,
  type Settings,
  upgradeRoom,
} from '@hangman/engine';
import type { RequestOf, Seating } from '@hangman/protocol';
import { news } from '../../lib/news.ts';
import { DEVICE_TOKEN, forgetSeat, isOnDevice } from '../../lib/seats.ts';
import { stored } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { language } from '../../locales/language.ts';
import { languageOfUsualList } from '../setup/usual-words.ts';
import { review, world } from './world.ts';

export { catalogue, choices } from './world.ts';

const MOST_GAMES = 10;
const MOST_ROUNDS = 30;

const games = stored('offline-games');

const find = (code: string) => games.get().find(({ room }) => room.code === code);

function load(code: string): SavedRoom {
  const game = find(code);
  if (!game) throw new Refusal('unknown_room', text.joining.unknown);
  if (game.room.format > ROOM_FORMAT) throw new Refusal('newer_game', text.offline.newerGame);
  return { ...game, room: upgradeRoom(game.room) };
}

function save({ room, finished }: SavedRoom) {
  const others = games.get().filter((game) => game.room.code !== room.code && isOnDevice(game.room.code));
  for (const game of others.splice(MOST_GAMES - 1)) forgetSeat(game.room.code);
  games.set([{ room, finished: finished.slice(-MOST_ROUNDS) }, ...others]);
}

/** A server's codes have no vowel, so this is never one of them. */
function newCode(): string {
  const digits = crypto.getRandomValues(new Uint8Array(5));
  return `A${Array.from(digits, (digit) => '23456789CDFGHJKL'[digit % 16]).join('')}`;
}

/** Starts a solo game, giving up as few of its options as it must. */
export async function startGame({ name, from, ...sent }: RequestOf<'POST rooms'>['body']): Promise<Seating> {
  const settings = sent.settings ?? {};
  const code = newCode();
  const create = (creator: string, instead: Partial<Settings>) =>
    createRoom(
      {
        code,
        seed: crypto.randomUUID(),
        creator: { name: creator, role: 'suspect', tokenHash: DEVICE_TOKEN },
        settings: { ...settings, ...instead },
        from: 'list' in instead ? undefined : (from ?? undefined),
      },
      world,
    );
  const usual = { list: language === 'en' ? null : (everydayListOf(language) ?? null), language: null };
  // An operator's file is not on the device, and bundled English is no stand-in for one in another language.
  const served = settings.list || settings.language ? 'en' : languageOfUsualList(settings.judge ?? 'file');
  const asked = served === 'en' ? await create(name, {}).catch(() => undefined) : undefined;
  const room =
    asked ??
    (await create(name, usual).catch(() =>
      create(text.common.defaultName, { ...usual, length: 'any', difficulty: 'any' }),
    ));
  save({ room, finished: [] });
  news.set(asked ? text.offline.started : text.offline.startedInstead);
  return { code, token: DEVICE_TOKEN };
}

export function transportTo(code: string): Transport {
  return (listener) => {
    const { room, finished } = load(code);
    const local = new LocalRoom(room, world, { finished, save });
    const connection = local.transport(room.host)(listener);
    // Another tab may play the same game.
    const stopFollowing = games.subscribe(() => find(code) && local.catchUp(load(code)));
    return {
      ...connection,
      close() {
        stopFollowing();
        connection.close();
      },
    };
  };
}

function historyOf(code: string): RoundRecord[] {
  const { room, finished } = load(code);
  return finished.filter(({ round }) => round.number <= lastOpenRound(room)).reverse();
}

function recordOf(code: string, number: number): RoundRecord {
  const record = historyOf(code).find(({ round }) => round.number === number);
  if (!record) throw new Refusal('unknown_round', text.offline.noRound);
  return record;
}

export const roundsOf = (code: string) => ({ rounds: historyOf(code).map(({ round }) => round) });

export const reviewOf = (code: string, number: number) => review(recordOf(code, number));
