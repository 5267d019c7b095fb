import { clsx } from 'clsx';
import type { ComponentProps, MouseEvent } from 'react';
import { basePath, navigate } from '../lib/router.ts';
import styles from './Button.module.css';
import { Icon, type IconName } from './Icon.tsx';

const KINDS = { primary: styles.primary, plain: styles.plain, quiet: styles.quiet };
const SIZES = { small: styles.small, large: styles.large };

interface Look {
  kind?: keyof typeof KINDS;
  size?: keyof typeof SIZES;
  /** On the button or an ancestor, `--button-icon: none` hides it and `--button-icon-colour` colours it. */
  icon?: IconName;
  /** As wide as it is high, for an icon alone. */
  round?: boolean;
}

const classOf = ({ kind = 'plain', size, round }: Look, more?: string) =>
  clsx(styles.button, KINDS[kind], size && SIZES[size], round && styles.round, more);

/** A busy button keeps the focus, which a disabled one would drop. */
export function Button({
  kind,
  size,
  icon,
  round,
  busy,
  className,
  children,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classOf({ kind, size, round }, className)}
      aria-busy={busy || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} className={styles.icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: { label: string; icon: IconName } & ComponentProps<typeof Button>) {
  return <Button kind="quiet" round aria-label={label} title={label} {...rest} />;
}

/** A link to a page of the app. `to` is below the base path: `r/BCDFG`, or '' for home. */
export function Link({ to, ...rest }: { to: string } & ComponentProps<'a'>) {
  function follow(event: MouseEvent) {
    if (rest.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={basePath + to} onClick={follow} {...rest} />;
}

export function LinkButton({
  kind,
  size,
  icon,
  round,
  className,
  children,
  ...rest
}: Look & ComponentProps<typeof Link>) {
  return (
    <Link className={classOf({ kind, size, round }, className)} {...rest}>
      {icon && <Icon name={icon} className={styles.icon} />}
      {children}
    </Link>
  );
}
