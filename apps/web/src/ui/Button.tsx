import type { ComponentProps, MouseEvent } from 'react';
import { basePath, navigate } from '../lib/router.ts';
import { Icon, type IconName } from './Icon.tsx';
import './button.css';

interface Look {
  kind?: 'primary' | 'plain' | 'quiet';
  size?: 'small' | 'large';
  icon?: IconName;
}

const classOf = ({ kind = 'plain', size }: Look, more = '') => `button ${kind} ${size ?? ''} ${more}`;

/** A busy button keeps the focus, which a disabled one would drop. */
export function Button({
  kind,
  size,
  icon,
  busy,
  className,
  children,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classOf({ kind, size }, className)}
      aria-busy={busy || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: { label: string; icon: IconName } & ComponentProps<typeof Button>) {
  return <Button kind="quiet" className="round" aria-label={label} title={label} {...rest} />;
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

export function LinkButton({ kind, size, icon, children, ...rest }: Look & ComponentProps<typeof Link>) {
  return (
    <Link className={classOf({ kind, size })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
