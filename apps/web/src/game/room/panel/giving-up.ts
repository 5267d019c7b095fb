import { roundKey, soloRecord } from '../../../lib/record.ts';
import { useStore } from '../../../lib/store.ts';
import { text } from '../../../locales/index.ts';
import { useRoom } from '../context.ts';

/** The warning for a question whose yes would end a solo streak. */
export function useStreakWarning(): string | undefined {
  const { code, round } = useRoom().live;
  const { streak, underWay } = useStore(soloRecord);
  return streak > 0 && underWay === roundKey(code, round.number) ? text.room.endsStreak : undefined;
}
