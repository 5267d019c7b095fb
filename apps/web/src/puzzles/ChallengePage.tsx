import { useEffect, useState } from 'react';
import type { Params } from '../lib/router.ts';
import { useStore } from '../lib/store.ts';
import { text } from '../text/index.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Invitation } from './Invitation.tsx';
import { accepted, ownChallenges, type Score } from './memory.ts';
import { PuzzleRoom } from './PuzzleRoom.tsx';
import { ResultsPage } from './ResultsPage.tsx';
import './challenge.css';

const words = text.challenge;

const keyInAddress = () => /^#key=([\w-]+)/.exec(location.hash)?.[1];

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
  const [linked, setLinked] = useState(keyInAddress);
  // A round under way on the setter's device comes first: a refresh must not offer its player the answer.
  const [playing, setPlaying] = useState(
    () => !linked && accepted.get().some((attempt) => attempt.id === id && !attempt.score),
  );
  const kept = useStore(ownChallenges).find((own) => own.id === id)?.key;
  useEffect(() => {
    const read = () => {
      setLinked(keyInAddress());
      setPlaying(false);
    };
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  const key = kept ?? linked;
  if (!key || playing) return <Play id={id} />;
  return <ResultsPage id={id} secret={key} onPlay={() => setPlaying(true)} />;
}
