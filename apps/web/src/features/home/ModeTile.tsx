import { Link } from '../../ui/Button.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';

type ModeTileProps = { icon: IconName; title: string; help: string } & ({ to: string } | { onClick(): void });

/** A tile that leads to another way to play: a page, or a dialog. */
export function ModeTile({ icon, title, help, ...target }: ModeTileProps) {
  const content = (
    <>
      <Icon name={icon} />
      <b>{title}</b> <span className="soft small">{help}</span>
    </>
  );
  return 'to' in target ? (
    <Link className="way" {...target}>
      {content}
    </Link>
  ) : (
    <button type="button" className="way" {...target}>
      {content}
    </button>
  );
}
