import type { Settings } from '@hangman/engine';
import { text } from '../locales/first.ts';
import { Figure } from './board/Figure.tsx';
import { Choice, optionsOf } from './fields.tsx';
import styles from './PictureField.module.css';

type Picture = Settings['picture'];

interface PictureFieldProps {
  value: Picture | undefined;
  help?: string;
  onChange(picture: Picture): void;
}

/** The gallows is drawn empty, since whoever opens this may be looking for a way round it. */
export function PictureField({ onChange, ...field }: PictureFieldProps) {
  const options = optionsOf(text.preferences.pictures).map((option) => ({
    ...option,
    picture: <Figure className={styles.picture} picture={option.value} misses={0} limit={6} />,
  }));
  return (
    <Choice
      label={text.preferences.picture}
      options={options}
      onChange={(picture) => picture && onChange(picture)}
      {...field}
    />
  );
}
