import { Link } from '../../ui/Button.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import styles from './ModeTile.module.css';

type ModeTileProps = { icon: IconName; title: string; help: string } & ({ to: string } | { onClick(): void });

/** A tile that leads to another way to play: a page, or a dialog. */
export function ModeTile({ icon, title, help, ...target }: ModeTileProps) {
  const content = (
    <>
      <Icon name={icon} className={styles.icon} />
      <b>{title}</b> <span className="soft small">{help}</span>
    </>
  );
  return 'to' in target ? (
    <Link className={styles.tile} {...target}>
      {content}
    </Link>
  ) : (
    <button type="button" className={styles.tile} {...target}>
      {content}
    </button>
  );
}
