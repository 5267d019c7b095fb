import { soloRecord } from '../../lib/record.ts';
import { forgetSeat, seats } from '../../lib/seats.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Link } from '../../ui/Button.tsx';
import { DropButton } from '../../ui/ConfirmButton.tsx';

const words = text.home;
const ROOMS_SHOWN = 4;

export function OpenRooms() {
  const open = useStore(seats).slice(0, ROOMS_SHOWN);
  if (open.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.openRooms}</h2>
      <ul className="bare-list open-rooms">
        {open.map(({ code, label }) => (
          <li key={code}>
            <Link to={`r/${code}`}>
              <b>{code}</b> <span>{label}</span>
            </Link>
            <DropButton
              label={words.forget(code)}
              ask={words.forgetAsk(code)}
              help={words.forgetHelp}
              yes={words.forgetYes}
              onConfirm={() => forgetSeat(code)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SoloRecord() {
  const record = useStore(soloRecord);
  if (record.wins + record.losses === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.record}</h2>
      <dl className="record">
        {(['wins', 'losses', 'streak', 'best'] as const).map((figure) => (
          <div key={figure}>
            <dt className="soft small">{words[figure]}</dt>
            <dd className="hand">{record[figure]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
