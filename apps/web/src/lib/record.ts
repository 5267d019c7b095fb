import { stored } from './storage.ts';
import type { Tally } from './tallies.ts';

const MOST_ROUNDS = 200;

export const roundKey = (code: string, number: number) => `${code} ${number}`;

export const soloRecord = stored('record', {
  wins: 0,
  losses: 0,
  streak: 0,
  best: 0,
  /** The last rounds added, so that a refresh or a second tab does not add one twice. */
  counted: [] as string[],
  /** Those of them that were won. */
  won: [] as string[],
  /** When the last was added. */
  at: 0,
  /** What other devices have counted, and how much of `wins` and `losses` is theirs. */
  elsewhere: [] as Tally[],
  brought: { wins: 0, losses: 0 },
  /** The round that has had a guess and no ending yet. */
  underWay: '',
  /** Each of these has ended a streak, and does not end another from a tab that still shows it. */
  givenUp: [] as string[],
});

function isCounted(round: string): boolean {
  const record = soloRecord.get();
  return [record, ...record.elsewhere].some(({ counted }) => counted.includes(round));
}

/** Ends the streak if a round is under way. It is no loss, but no way round one either. */
export function giveUpSolo() {
  const record = soloRecord.get();
  if (!record.underWay) return;
  const givenUp = [record.underWay, ...record.givenUp].slice(0, MOST_ROUNDS);
  soloRecord.set({ ...record, streak: 0, at: Date.now(), underWay: '', givenUp });
}

export function beginSolo(round: string) {
  const { underWay, givenUp } = soloRecord.get();
  if (isCounted(round) || [underWay, ...givenUp].includes(round)) return;
  giveUpSolo();
  soloRecord.set({ ...soloRecord.get(), underWay: round });
}

export function recordSolo(round: string, won: boolean) {
  if (isCounted(round)) return;
  if (soloRecord.get().underWay !== round) giveUpSolo();
  const record = soloRecord.get();
  const streak = won ? record.streak + 1 : 0;
  soloRecord.set({
    ...record,
    wins: record.wins + Number(won),
    losses: record.losses + Number(!won),
    streak,
    best: Math.max(record.best, streak),
    counted: [round, ...record.counted].slice(0, MOST_ROUNDS),
    won: won ? [round, ...record.won].slice(0, MOST_ROUNDS) : record.won,
    at: Date.now(),
    underWay: '',
  });
}
