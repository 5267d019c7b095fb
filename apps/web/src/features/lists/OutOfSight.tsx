import { clsx } from 'clsx';
import { listsText } from '../../locales/lists.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import styles from './OutOfSight.module.css';

/** Stands where the words would be, for someone who asked not to see them. */
export function OutOfSight({ note, onShow }: { note: string; onShow?(): void }) {
  return (
    <div className={clsx(styles.box, onShow && styles.spaced)}>
      <Icon name="eyeShut" className={styles.icon} />
      <p className="soft">{note}</p>
      {onShow && (
        <Button size="small" icon="eye" onClick={onShow}>
          {listsText.editing.show}
        </Button>
      )}
    </div>
  );
}
