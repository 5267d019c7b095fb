import { clsx } from 'clsx';
import { isOnDevice } from '../../../lib/seats.ts';
import { text } from '../../../locales/index.ts';
import { running } from '../../../locales/run.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { NoticeSwitch } from '../../notices/Notices.tsx';
import { ReviewButton } from '../../review/ReviewButton.tsx';
import { useRoom } from '../context.ts';
import { hasReport, keepLesson } from '../lesson.ts';
import { isAwaited, isPrivate } from '../reading.ts';
import { ComputerOffer, SitButtons } from '../Seating.tsx';
import { sentences } from '../wording.ts';
import { EndRound } from './EndRound.tsx';
import { FormerPlayers } from './FormerPlayers.tsx';
import { useStreakWarning } from './giving-up.ts';
import { InviteButton } from './Invite.tsx';
import { LeaveButton } from './LeaveButton.tsx';
import { RemoveButton } from './RemoveButton.tsx';
import styles from './RoomPanel.module.css';
import { Scores } from './Scores.tsx';
import { SettingsButton } from './SettingsButton.tsx';
import { TeamScores } from './TeamScores.tsx';
import { TeamsButton } from './TeamsButton.tsx';

const words = text.room;

/** The players, and what this viewer may do with the room. `onAct` is told when there is a change to see. */
export function RoomPanel({ onAct }: { onAct?(): void }) {
  const { live, can, session, pending } = useRoom();
  const { host, players } = live;
  const warning = useStreakWarning();
  const alone = isPrivate(live);
  const shared = !isOnDevice(live.code);
  const locking = pending.findLast((command) => command.type === 'lock');
  const scores = (
    <>
      <TeamScores view={live} />
      <Scores
        view={live}
        controlFor={(player) => <RemoveButton player={player} className={styles.remove} />}
      />
      <FormerPlayers />
    </>
  );
  // A whole class would push the host's controls out of sight.
  const crowded = players.length > 6;
  function skip() {
    void session.act({ type: 'skip' });
    onAct?.();
  }
  return (
    <>
      {!crowded && scores}
      {host && !players.some(({ id }) => id === host.id) && (
        <p className="soft small">{words.hostedBy(host.name)}</p>
      )}
      {players.some(({ computer }) => computer) && <ComputerOffer />}
      {shared && can('lock') && (
        <Switch
          label={words.lock}
          help={words.lockHelp}
          value={locking?.locked ?? live.locked}
          onChange={(locked) => session.act({ type: 'lock', locked })}
        />
      )}
      {live.you.nextSettings && <p className="soft small">{words.settingsWait}</p>}
      {live.unhurried && live.you.id !== undefined && <NoticeSwitch />}
      <div className={styles.tools}>
        {can('settings') && <SettingsButton onSaved={onAct} />}
        {live.teams && <TeamsButton />}
        {isAwaited(live) && <EndRound onEnd={onAct} />}
        {can('skip') && (
          <ConfirmButton
            size="small"
            icon="arrow"
            ask={words.skipAsk}
            help={live.run ? sentences(running.skipHelp, warning) : (warning ?? words.skipHelp)}
            yes={words.skip}
            onConfirm={skip}
          >
            {words.skip}
          </ConfirmButton>
        )}
        {live.round.number > 1 && <ReviewButton room={live} />}
        {hasReport(live) && (
          <LinkButton
            to={`teach/lessons/${live.code}`}
            target="_blank"
            size="small"
            icon="file"
            onClickCapture={() => keepLesson(live)}
          >
            {words.report}
          </LinkButton>
        )}
        {shared && alone && <InviteButton plain />}
        {shared && (
          <LinkButton to={`r/${live.code}/projector`} target="_blank" size="small" icon="screen">
            {words.projector}
          </LinkButton>
        )}
        {can('leave') && (
          <LeaveButton size="small" icon="leave">
            {words.leave}
          </LeaveButton>
        )}
      </div>
      <div className={clsx('row', styles.seats)}>
        {shared ? <SitButtons onSit={onAct} /> : <p className="soft small">{text.offline.needsServer}</p>}
      </div>
      {crowded && scores}
    </>
  );
}
