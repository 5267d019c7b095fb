import type { ChallengeResults } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect } from 'react';
import { Opening } from '../../game/room/Opening.tsx';
import { accepted, clearForNextPlayer, keep, ownChallenges } from '../../lib/puzzle-memory.ts';
import { useInvitation } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { DeadEnd, Page } from '../../ui/Page.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { ShareLink } from '../../ui/Share.tsx';
import styles from './ResultsPage.module.css';
import { countLetters, useResults } from './results.ts';
import { Standings } from './Standings.tsx';

const { results: words, missing, wrongKey, playInstead } = text.challenge;

/** Remembers a key that has proved right, and takes it out of the address, which people pass on. */
function adopt(challenge: ChallengeResults, key: string) {
  const { id, clue } = challenge;
  if (!location.hash) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  if (!ownChallenges.get().some((own) => own.id === id))
    keep(ownChallenges, { id, key, clue, letters: countLetters(challenge), at: Date.now() });
}

/** Hands the device to a new player, or back to one who has not finished. */
function PlayHere({ id, onPlay }: { id: string; onPlay(): void }) {
  const unfinished = useStore(accepted).find((attempt) => attempt.id === id && !attempt.score);
  function begin() {
    clearForNextPlayer(id);
    onPlay();
  }
  return (
    <>
      <Button kind="quiet" onClick={begin}>
        {words.playHere}
      </Button>
      {unfinished && (
        <Button kind="quiet" onClick={onPlay}>
          {words.resume(unfinished.guest)}
        </Button>
      )}
    </>
  );
}

interface ResultsPageProps {
  id: string;
  secret: string;
  /** Whose challenge this one answers. */
  to?: string;
  onPlay(): void;
}

/** The setter's page: the link to send, and how everyone did. */
export function ResultsPage({ id, secret, to, onPlay }: ResultsPageProps) {
  const { challenge, problem } = useResults(id, secret);
  const link = useInvitation(`c/${id}`);
  useEffect(() => challenge && adopt(challenge, secret), [challenge, secret]);
  if (problem?.code === 'wrong_key') {
    return (
      <DeadEnd title={missing} lead={wrongKey}>
        <Button kind="primary" onClick={onPlay}>
          {playInstead}
        </Button>
      </DeadEnd>
    );
  }
  if (!challenge)
    return (
      <Opening title={words.title} failure={missing} problem={problem} reload={() => location.reload()} />
    );
  return (
    <Page title={words.title} lead={to ? words.leadBack(to) : words.lead}>
      <div className={clsx('card', styles.link)}>
        <ShareLink label={words.link} url={link} />
        <Qr className={styles.qr} url={link} />
      </div>
      <section className="card stack tight">
        <h2>{words.heading}</h2>
        <Refused problem={problem && { code: 'stale', message: words.stale }} />
        <Standings challenge={challenge} />
      </section>
      <Disclosure label={words.elsewhere}>
        <Notice icon="lock">{words.privateHelp}</Notice>
        <ShareLink label={words.privateLink} action={words.copyPrivate} url={`${link}#key=${secret}`} />
      </Disclosure>
      <div className="row">
        <LinkButton to="challenge" icon="pencil">
          {words.another}
        </LinkButton>
        <PlayHere id={id} onPlay={onPlay} />
      </div>
    </Page>
  );
}
