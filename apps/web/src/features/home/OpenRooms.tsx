import { forgetSeat, seats } from '../../lib/seats.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { DropButton } from '../../ui/ConfirmButton.tsx';
import { Shortcut } from './Shortcut.tsx';

const words = text.home;
const ROOMS_SHOWN = 4;

export function OpenRooms() {
  const open = useStore(seats).slice(0, ROOMS_SHOWN);
  if (open.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.openRooms}</h2>
      <ul className="bare-list">
        {open.map(({ code, label }) => (
          <Shortcut key={code} to={`r/${code}`} name={code} detail={label} isCode>
            <DropButton
              label={words.forget(code)}
              ask={words.forgetAsk(code)}
              help={words.forgetHelp}
              yes={words.forgetYes}
              onConfirm={() => forgetSeat(code)}
            />
          </Shortcut>
        ))}
      </ul>
    </section>
  );
}
