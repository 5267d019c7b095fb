import { fragment } from '../../lib/fragment.ts';
import type { Params } from '../../lib/router.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Invitation } from './Invitation.tsx';
import { accepted, ownChallenges, type Score } from './memory.ts';
import { PuzzleRoom } from './PuzzleRoom.tsx';
import { ResultsPage } from './ResultsPage.tsx';

const words = text.challenge;

/** With this in the address the setter's device plays, and a refresh does not offer its player the answer. */
const PLAY = 'play';

/** All that is left of a round once its room has expired. */
function Played({ by, score }: { by: string; score: Score }) {
  return (
    <Page title={words.played} lead={`${words.from(by)} · ${text.sharing.outcome(score)}`}>
      <div className="row">
        <LinkButton to="challenge" kind="primary" icon="pencil">
          {words.reply}
        </LinkButton>
      </div>
    </Page>
  );
}

function Play({ id }: { id: string }) {
  const attempt = useStore(accepted).find((each) => each.id === id);
  if (!attempt) return <Invitation id={id} />;
  const gone = attempt.score ? <Played by={attempt.by} score={attempt.score} /> : <Invitation id={id} />;
  return <PuzzleRoom seat={attempt} gone={gone} />;
}

/** The results for whoever has the key, and the game for everyone else. */
export default function ChallengePage({ id = '' }: Params) {
  const hash = useStore(fragment);
  const key = useStore(ownChallenges).find((own) => own.id === id)?.key ?? /^key=([\w-]+)/.exec(hash)?.[1];
  if (!key || hash === PLAY) return <Play id={id} />;
  return <ResultsPage id={id} secret={key} onPlay={() => location.assign(`${location.pathname}#${PLAY}`)} />;
}
