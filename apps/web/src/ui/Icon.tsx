import { clsx } from 'clsx';
import styles from './Icon.module.css';

const ICONS = {
  arrow: 'M4 12.3c5-.5 10-.4 15.5-.3M13.5 5.5 20 12l-6.5 6.5',
  back: 'M20 12.3c-5-.5-10-.4-15.5-.3M10.5 5.5 4 12l6.5 6.5',
  bin: 'M4 6.5h16M9.5 6.5V4h5v2.5M6 6.5 7 20h10l1-13.5M10.2 10.5v6M13.8 10.5v6',
  bulb: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z',
  chart: 'M4 4v16h16M9 16V7M13.5 16v-6M18 16v-3',
  chat: 'M5 4.5h14a2 2 0 0 1 2 2V15a2 2 0 0 1-2 2h-8l-4.5 4v-4H5a2 2 0 0 1-2-2V6.5a2 2 0 0 1 2-2z',
  check: 'M4.5 13l5 5.5C12 13 15.5 8.5 20 5',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5.5l3.5 2',
  close: 'M5.5 5.5c4.5 4 9 8.5 13 13M18.5 5.5c-4.5 4-9 8.5-13 13',
  computer:
    'M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 12.5v1M15 12.5v1M10 17h4',
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  cup: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 4 5M17 6h3.5c0 3-1.5 4.5-4 5M12 14v5.5M8 20h8',
  download: 'M12 3.5V15M7.5 10.5 12 15l4.5-4.5M5 16v4h14v-4',
  eye: 'M2 12c2.5-4.5 6-6.5 10-6.5s7.5 2 10 6.5c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  eyeShut: 'M2.5 9c2.5 4 5.5 6 9.5 6s7-2 9.5-6M12 15v3.5M6.5 13.5l-2 3M17.5 13.5l2 3',
  file: 'M5.5 3h8.5l4.5 4.5V21h-13zM13.5 3v5h5M9 12.5h6M9 16.5h6',
  flag: 'M5.5 21V3.5M5.5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5.3 5-5.3 13 0 18M12 3c5.3 5 5.3 13 0 18',
  heart: 'M12 20C5 15 3 11.5 3 8.8a4.6 4.6 0 0 1 9-1.3 4.6 4.6 0 0 1 9 1.3c0 2.7-2 6.2-9 11.2z',
  leave: 'M10 4H5v16h5M10 12h11M16.5 7.5 21 12l-4.5 4.5',
  lock: 'M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 0 1 8 0V11',
  mute: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  people:
    'M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c.5-3.5 3-5.5 6.5-5.5s6 2 6.5 5.5M16 5a3.3 3.3 0 0 1 0 6.3M18.5 15c1.8.8 2.7 2.5 3 5',
  plus: 'M12 5v14M5 12h14',
  screen: 'M3 4.5h18V16H3zM12 16v2l-4 3M12 18l4 3',
  share: 'M12 15V3.5M7.5 8 12 3.5 16.5 8M5 12v8h14v-8',
  sliders: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  speak: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9c1.5 1.8 1.5 4.2 0 6M18.5 6c3 3.5 3 8.5 0 12',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z',
  theme: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v18M12 9l5-4M12 14l8-6M12 19l8.5-6.5',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.5H10',
  warning: 'M12 3.5 21.5 20h-19zM12 10v4.5M12 17.2v.1',
};

export type IconName = keyof typeof ICONS;

/** These point along the line of writing. */
const POINTING: IconName[] = ['arrow', 'back', 'leave', 'undo'];

export function Icon({ name, className }: { name: IconName; className?: string }) {
  return (
    <svg
      className={clsx(styles.icon, POINTING.includes(name) && styles.pointing, className)}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
