import { text } from '../../../locales/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useRoom } from '../context.ts';

export function Offline() {
  if (useRoom().link === 'online') return null;
  return (
    <p className="toast offline">
      <Icon name="warning" />
      {text.game.offline}
    </p>
  );
}
