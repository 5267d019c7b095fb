import type { CSSProperties } from 'react';

/** A `style` that hands numbers to the style sheet: `{ index: 2 }` sets `--index`. */
export function variables(values: Record<string, number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}
