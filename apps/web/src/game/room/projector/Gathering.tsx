import { clsx } from 'clsx';
import { variables } from '../../../lib/variables.ts';
import { text } from '../../../locales/index.ts';
import { racing } from '../../../locales/race.ts';
import { Paper } from '../../../ui/board/Paper.tsx';
import { useRoom } from '../context.ts';
import styles from './Gathering.module.css';
import { HowToJoin } from './HowToJoin.tsx';
import { Names } from './Names.tsx';

/** Before the first phrase there is no board to show: the wall says how to join, and who has. */
export function Gathering({ hidden }: { hidden: boolean }) {
  const { players, teams } = useRoom().live;
  return (
    <Paper className={styles.gathering}>
      {!hidden && <HowToJoin className={styles.howToJoin} />}
      {players.length > 0 && (
        <div className={styles.arrivals} style={variables({ share: 1 / Math.sqrt(teams?.length ?? 1) })}>
          {teams?.map(({ team }) => (
            <section key={team} className={styles.team}>
              <h2 className={clsx('hand', styles.teamName)}>{racing.teams.name(team)}</h2>
              <Names players={players.filter((player) => player.team === team)} />
            </section>
          )) ?? <Names players={players} label={text.room.players} />}
        </div>
      )}
    </Paper>
  );
}
