import { text } from '../../../locales/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Toast } from '../../../ui/Toast.tsx';
import { useRoom } from '../context.ts';
import styles from './Offline.module.css';

export function Offline() {
  if (useRoom().link === 'online') return null;
  return (
    <Toast className={styles.offline}>
      <Icon name="warning" />
      {text.game.offline}
    </Toast>
  );
}
