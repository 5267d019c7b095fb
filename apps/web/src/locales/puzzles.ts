import { counted, LOCALE, number } from './grammar.ts';

const misses = (count: number) => counted(count, 'miss', 'misses');

/** `2026-03-09` as `9 March 2026`, whatever the time zone. */
const day = (date: string) =>
  new Date(date).toLocaleDateString(LOCALE, { dateStyle: 'long', timeZone: 'UTC' });

export const daily = {
  title: 'Daily puzzle',
  yours: 'Your puzzles',
  today: 'Daily',
  waiting: 'Ready to play',
  prompt: 'Today’s word, one try: pick a letter.',
  failed: 'The daily puzzle did not open',
  shared: (date: string) => `Hangman daily, ${day(date)}`,
  record: (played: number, solved: number, streak: number) =>
    `Solved ${number(solved)} of ${number(played)}${streak > 1 ? `, ${streak} days running` : ''}.`,
  next: (minutes: number) =>
    `Next puzzle in ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min.`,
  spread: 'Your daily puzzles',
  misses: (count: number) => (count === 0 ? 'No miss' : misses(count)),
  lost: 'Not solved',
  spreadHelp: (unfinished: number) =>
    unfinished === 0
      ? 'These were played on this device. The solid bar has this puzzle.'
      : `These were played on this device, not counting ${number(unfinished)} left unfinished. The solid bar has this puzzle.`,
  unfinished: 'Yesterday’s puzzle is not finished',
  finish: 'Finish it',
  playNext: 'Play the new puzzle',
  more: 'More games',
};

export const sharing = {
  copy: 'Copy result',
  ownTry: 'Whoever opens this link gets a try of their own. It does not show your board or the answer.',
  preview: 'Your result, with no spoilers',
  marks: (hits: number, count: number) => `${counted(hits, 'hit')} and ${misses(count)}`,
  outcome(score: { won: boolean; misses: number }) {
    if (!score.won) return 'Not solved';
    return score.misses === 0 ? 'Solved without a miss' : `Solved with ${misses(score.misses)}`;
  },
};

export const challenge = {
  name: 'Challenge',
  title: 'Set a challenge',
  tile: { title: 'Set a challenge', help: 'Send a link, to be played at any time.' },
  lead: 'Choose a phrase and send one link. Each friend plays it on their own board, and you see how they did.',
  create: 'Make the link',
  all: 'Challenges',
  count: (count: number) => `${number(count)} set or played`,
  yours: 'Your challenges',
  set: (letters: number) => `Your phrase of ${counted(letters, 'letter')}`,
  from: (by: string) => `From ${by}`,
  when: (time: number) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: 'medium' }),
  unfinished: 'Not finished',
  forget: (name: string) => `Forget: ${name}`,
  forgetAsk: 'Forget this challenge?',
  forgetOwn: 'Friends can still play it, but you will need its private link to see how they did.',
  forgetPlayed:
    'Your board goes from this browser. Whoever set it still sees how you did, and another try is marked as a second one.',
  forgetYes: 'Forget it',

  invited: (by: string) => `${by} has a challenge for you`,
  terms: (language: string, limit: number) =>
    `Find the secret phrase before you make ${misses(limit)}. You get one try, with the ${language} alphabet.`,
  seenBy: (by: string) => `${by} will see your name and how you did.`,
  secondTry: (by: string) => `This browser has played it before, so ${by} will see this as a second try.`,
  start: 'Start guessing',
  missing: 'This challenge did not open',
  wrongKey: 'This private link is not complete. Copy the whole of it, or play the challenge instead.',
  playInstead: 'Play the challenge',
  played: 'You have played this challenge',
  told: (by: string) => `${by} can see how you did.`,
  reply: (by: string) => `Challenge ${by} back`,
  replyLead: (by: string) => `Your turn to choose a phrase. You get a link to send to ${by}.`,
  nextPlayer: 'Next player',
  shared: (by: string) => `Hangman challenge from ${by}`,

  results: {
    title: 'Your challenge',
    lead: 'Send the link to as many friends as you like. It does not contain the phrase.',
    leadBack: (to: string) =>
      `Send the link to ${to}, and to anyone else you like. It does not contain the phrase.`,
    link: 'Link for your friends',
    heading: 'How everyone did',
    nobody: 'Nobody has played yet. Results appear here by themselves.',
    tally: (solved: number, finished: number, playing: number) =>
      [
        finished > 0 && `${number(solved)} of ${number(finished)} solved it.`,
        playing > 0 && `${number(playing)} still guessing.`,
      ]
        .filter(Boolean)
        .join(' '),
    guessing: (found: number, letters: number, count: number) =>
      `Guessing: ${found} of ${counted(letters, 'letter')}, ${misses(count)}`,
    lost: (found: number, letters: number) => `Not solved: ${found} of ${counted(letters, 'letter')}`,
    repeats: { again: 'Second try', name: 'This name has played before' },
    news: (name: string, result: string) => `${name}: ${result}.`,
    reveal: 'Show the phrase and the guesses',
    stale: 'These results may be out of date, as the server is not answering. Still trying.',
    more: 'Show more',
    elsewhere: 'See the results on another device',
    privateLink: 'Private link',
    copyPrivate: 'Copy private link',
    privateHelp: 'Keep this link to yourself: it shows the phrase.',
    playHere: 'Play it on this device',
    resume: (name?: string) => (name ? `Go on with ${name}’s try` : 'Go on with the try begun here'),
    another: 'Set another',
  },
};
