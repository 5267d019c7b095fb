import { clsx } from 'clsx';
import { encode } from 'uqr';
import { text } from '../locales/index.ts';
import styles from './Qr.module.css';

/** Dark on white in both themes, since many cameras cannot read it the other way round. */
export function Qr({
  url,
  label = text.common.qr,
  className,
}: {
  url: string;
  label?: string;
  className?: string;
}) {
  const { data, size } = encode(url, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className={clsx(styles.qr, className)} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
