import { stored } from './storage.ts';

const MOST_ROUNDS = 200;

export const roundKey = (code: string, number: number) => `${code} ${number}`;

export const soloRecord = stored('record');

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
