import { clsx } from 'clsx';
import type { ComponentProps, ElementType } from 'react';
import styles from './Paper.module.css';

/** The squared paper, or the slate, that a round is drawn on. It is a `div`, or whatever `as` names. */
export function Paper<Tag extends ElementType = 'div'>({
  as,
  className,
  ...rest
}: { as?: Tag; className?: string } & Omit<ComponentProps<Tag>, 'as'>) {
  const Root: ElementType = as ?? 'div';
  return <Root className={clsx(styles.paper, className)} data-paper {...rest} />;
}
