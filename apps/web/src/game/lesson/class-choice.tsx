import { useState } from 'react';
import { savedClasses } from '../../lib/saved-reports.ts';
import { useStore } from '../../lib/store.ts';
import { classes } from '../../locales/classes.ts';
import { LOCALE } from '../../locales/language.ts';
import { Select } from '../../ui/fields.tsx';

const words = classes.choice;

/** The teacher's classes, by name. */
export function useClasses() {
  return useStore(savedClasses).toSorted((a, b) => a.name.localeCompare(b.name, LOCALE, { numeric: true }));
}

/** Which class some work is for: at first the one with this id, none for '', or else the first. With no classes there is no `field`. */
export function useClassChoice(first?: string) {
  const all = useClasses();
  const [id = all[0]?.id, setId] = useState(first);
  const chosen = all.find((each) => each.id === id);
  const field = all.length > 0 && (
    <Select
      label={words.label}
      help={!chosen && words.noneHelp}
      value={chosen?.id ?? ''}
      options={[...all.map(({ id, name }) => ({ value: id, label: name })), { value: '', label: words.none }]}
      onChange={setId}
    />
  );
  return { chosen, field };
}
