import { stored } from './storage.ts';

const MOST_ROUNDS = 200;

export const roundKey = (code: string, number: number) => `${code} ${number}`;

export const soloRecord = stored('record', {
  wins: 0,
  losses: 0,
  streak: 0,
  best: 0,
  /** The last rounds added, so that a refresh or a second tab does not add one twice. */
  counted: [] as string[],
  /** The round that has had a guess and no ending yet. */
  underWay: '',
  /** Each of these has ended a streak, and does not end another from a tab that still shows it. */
  givenUp: [] as string[],
});

/** Ends the streak if a round is under way. It is no loss, but no way round one either. */
export function giveUpSolo() {
  const record = soloRecord.get();
  if (!record.underWay) return;
  const givenUp = [record.underWay, ...record.givenUp].slice(0, MOST_ROUNDS);
  soloRecord.set({ ...record, streak: 0, underWay: '', givenUp });
}

export function beginSolo(round: string) {
  const { underWay, counted, givenUp } = soloRecord.get();
  if ([underWay, ...counted, ...givenUp].includes(round)) return;
  giveUpSolo();
  soloRecord.set({ ...soloRecord.get(), underWay: round });
}

export function recordSolo(round: string, won: boolean) {
  if (soloRecord.get().counted.includes(round)) return;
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
    underWay: '',
  });
}
