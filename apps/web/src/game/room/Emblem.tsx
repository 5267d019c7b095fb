import { type Look, lookOf } from '@hangman/engine';
import { clsx } from 'clsx';
import styles from './Emblem.module.css';

const EMOJI: Record<Look['emblem'], string> = {
  fox: '🦊',
  owl: '🦉',
  frog: '🐸',
  panda: '🐼',
  tiger: '🐯',
  otter: '🦦',
  bee: '🐝',
  koala: '🐨',
  lion: '🦁',
  penguin: '🐧',
  turtle: '🐢',
  rabbit: '🐰',
  octopus: '🐙',
  bear: '🐻',
  dolphin: '🐬',
  cat: '🐱',
  parrot: '🦜',
  zebra: '🦓',
  hedgehog: '🦔',
  dragon: '🐲',
  butterfly: '🦋',
  wolf: '🐺',
  eagle: '🦅',
};

/**
 * A seat's animal on its colour, sized by the text around it. The name beside it is what is read out.
 * `--emblem-display: none` hides it.
 */
export function Emblem({ id, className }: { id: number; className?: string }) {
  const { colour, emblem } = lookOf(id);
  return (
    <span
      className={clsx(styles.emblem, className)}
      data-colour={colour}
      data-emblem={EMOJI[emblem]}
      aria-hidden="true"
    />
  );
}

export function PlayerName({ id, name }: { id: number; name: string }) {
  return (
    <>
      <Emblem id={id} className={styles.beforeName} />
      <bdi>{name}</bdi>
    </>
  );
}
