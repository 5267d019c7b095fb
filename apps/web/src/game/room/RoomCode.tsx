import styles from './RoomCode.module.css';

/** A room's code, written large. `--room-code-size` sets how large. */
export function RoomCode({ code }: { code: string }) {
  return (
    <span className={styles.code} translate="no">
      {code}
    </span>
  );
}
