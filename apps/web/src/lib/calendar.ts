const twoDigits = (value: number) => String(value).padStart(2, '0');

/** The date on this device's calendar: `2026-03-09`. */
export function dateOf(time: Date): string {
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

/** By the calendar, since a day on which the clocks change is not 24 hours long. */
export function minutesToMidnight(time: Date): number {
  const midnight = new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1);
  return Math.ceil((midnight.getTime() - time.getTime()) / 60_000);
}

export function dayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

/** How many days running, up to and including `date`, are among `dates`. */
export function streakUpTo(date: string, dates: string[]): number {
  let streak = 0;
  for (let day = date; dates.includes(day); day = dayBefore(day)) streak++;
  return streak;
}
