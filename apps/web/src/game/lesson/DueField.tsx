import { dateOf } from '../../lib/calendar.ts';
import { teaching } from '../../locales/teach.ts';
import { TextField } from '../../ui/fields.tsx';

const words = teaching.setting;

/** The last instant of a day, where this computer is. */
export const endOf = (date: string) => (date ? new Date(`${date}T23:59:59.999`).toISOString() : null);

interface DueFieldProps {
  value: string;
  /** A day that has gone by may be chosen. */
  past?: boolean;
  onChange(date: string): void;
}

export function DueField({ past, ...field }: DueFieldProps) {
  return (
    <TextField
      label={words.due}
      help={words.dueHelp}
      type="date"
      min={past ? '2000-01-01' : dateOf(new Date())}
      max="9999-12-30"
      {...field}
    />
  );
}
