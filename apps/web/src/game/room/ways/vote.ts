import type { Attempt, View } from '@hangman/engine';
import { text } from '../../../locales/index.ts';
import { isAwaited } from '../reading.ts';
import { OtherVotes } from './Votes.tsx';
import type { Way } from './way.ts';

const words = text.guessing;

function nameOf(attempt: Attempt): string {
  if (attempt.kind === 'letter') return attempt.letter;
  // A phrase is told only to those who voted for it, or one pupil who knows it would tell the class.
  return attempt.kind === 'solve' ? words.phraseAloud : words.hintAloud;
}

function ownVote({ round, you }: View): string | undefined {
  const own = round.votes?.find(({ voters }) => voters.some((id) => id === you.id));
  if (own?.attempt.kind === 'solve') return words.youVoted(words.voteForPhrase(own.attempt.phrase));
  return own && words.youVoted(nameOf(own.attempt));
}

const callsIn = ({ round: { votes = [] } }: View) => votes.filter(({ attempt }) => attempt.kind !== 'letter');

/** One's own vote, and the tally with the leader first. */
function votesAloud(view: View): (string | undefined)[] {
  const tally = (view.round.votes ?? [])
    .toSorted((a, b) => b.voters.length - a.voters.length)
    .map(({ attempt, voters }): [string, number] => [nameOf(attempt), voters.length]);
  return tally.length > 0 ? [ownVote(view), words.tally(tally)] : [];
}

/** Others' votes for letters are too many to read out, but a call for a hint or a phrase needs support. */
function voteNews(before: View, view: View): (string | undefined)[] {
  const known = new Set(callsIn(before).map(({ attempt }) => nameOf(attempt)));
  const calls = callsIn(view)
    .filter(({ attempt, voters }) => !known.has(nameOf(attempt)) && voters[0] !== view.you.id)
    .map(({ attempt }) => words.called(nameOf(attempt)));
  return ownVote(view) === ownVote(before) ? calls : [ownVote(view), ...calls];
}

export const vote: Way = {
  yourMove: text.waits.vote,
  waitingFor: text.waits.voting,
  timeUp: () => text.waits.voteRanOut,
  sendPhrase: words.solveVote,
  // While a class votes, the list of who is awaited changes too often to be read each time.
  repeatsPrompt: (view, changed) => changed.move && isAwaited(view),
  panel: {
    Component: OtherVotes,
    isShown: (view) => callsIn(view).length > 0,
    aloud: votesAloud,
    news: voteNews,
  },
};
