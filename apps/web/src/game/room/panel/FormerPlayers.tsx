import { friends } from '../../../locales/friends.ts';
import { text } from '../../../locales/index.ts';
import { DropButton } from '../../../ui/ConfirmButton.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { useRoom } from '../context.ts';
import { PlayerName } from '../Emblem.tsx';
import styles from './FormerPlayers.module.css';

/** For the host: those who have left, the latest first. Their names may still be on show. */
export function FormerPlayers() {
  const { live, session } = useRoom();
  const former = [...(live.you.former ?? [])].reverse();
  if (former.length === 0) return null;
  const { label, ask, yes } = text.room.removing;
  return (
    <Disclosure label={friends.former.title(former.length)}>
      <ul className="bare-list">
        {former.map(({ id, name }) => (
          <li key={id} className={styles.row}>
            <span>
              <PlayerName id={id} name={name} />
            </span>
            <DropButton
              label={label(name)}
              ask={ask(name)}
              help={friends.former.help}
              yes={yes}
              onConfirm={() => session.act({ type: 'remove', player: id })}
            />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
