import { stored } from './storage.ts';

/** `counted` names the last rounds added, so that a refresh or a second tab does not add one twice. */
export const soloRecord = stored('record', {
  wins: 0,
  losses: 0,
  streak: 0,
  best: 0,
  counted: [] as string[],
});

export function recordSolo(round: string, won: boolean) {
  const { wins, losses, best, counted, ...before } = soloRecord.get();
  if (counted.includes(round)) return;
  const streak = won ? before.streak + 1 : 0;
  soloRecord.set({
    wins: wins + Number(won),
    losses: losses + Number(!won),
    streak,
    best: Math.max(best, streak),
    counted: [round, ...counted].slice(0, 200),
  });
}
