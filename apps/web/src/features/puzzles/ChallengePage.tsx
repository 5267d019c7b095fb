import { useCaughtUp } from '../../game/keys/carry.ts';
import { Connecting } from '../../game/room/Connected.tsx';
import { fragment } from '../../lib/fragment.ts';
import { accepted, ownChallenges } from '../../lib/puzzle-memory.ts';
import type { Score } from '../../lib/puzzle-scores.ts';
import type { Params } from '../../lib/router.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Page } from '../../ui/Page.tsx';
import { ChallengeOnward } from './ChallengeOnward.tsx';
import { Invitation } from './Invitation.tsx';
import { PuzzleRoom } from './PuzzleRoom.tsx';
import { ResultsPage } from './ResultsPage.tsx';

const words = text.challenge;

/** With this in the address the setter's device plays, and a refresh does not offer its player the answer. */
const PLAY = 'play';

/** All that is left of a round once its room has expired. */
function Played({ id, by, score }: { id: string; by: string; score: Score }) {
  return (
    <Page title={words.played} lead={`${words.from(by)} · ${text.sharing.outcome(score)}`}>
      <div className="row">
        <ChallengeOnward id={id} by={by} main />
      </div>
    </Page>
  );
}

function Play({ id, guest }: { id: string; guest: boolean }) {
  const attempt = useStore(accepted).find((each) => each.id === id);
  const invitation = <Invitation id={id} guest={guest} />;
  if (!attempt) return invitation;
  const gone = attempt.score ? <Played id={id} by={attempt.by} score={attempt.score} /> : invitation;
  return <PuzzleRoom seat={attempt} page={`c/${id}`} gone={gone} />;
}

/** The results for whoever has the key, and the game for everyone else. */
export default function ChallengePage({ id = '' }: Params) {
  const hash = useStore(fragment);
  const own = useStore(ownChallenges).find((each) => each.id === id);
  if (!useCaughtUp()) return <Connecting />;
  const key = own?.key ?? /^key=([\w-]+)/.exec(hash)?.[1];
  if (!key || hash === PLAY) return <Play id={id} guest={own !== undefined} />;
  return (
    <ResultsPage
      id={id}
      secret={key}
      to={own?.to}
      onPlay={() => location.assign(`${location.pathname}#${PLAY}`)}
    />
  );
}
