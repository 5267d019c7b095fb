import { describeMove, describeScore, type Move, type PuzzleView } from '@hangman/engine';
import { counted, listed, number } from './grammar.ts';

const few = (names: string[]) =>
  listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names);

/** A move that someone else made: a player by name, or the room by vote. */
function othersMove(move: Move, by = 'The room'): string {
  if (move.kind === 'forgive') return describeMove(move);
  if (move.kind === 'hint') return `${by} took a hint: ${move.count} of the letter ${move.letter}`;
  if (move.kind === 'solve') return `${by}’s guess of ${move.phrase} is ${move.correct ? '' : 'in'}correct.`;
  return move.count > 0
    ? `${by} found ${move.count} of the letter ${move.letter}`
    : `${by}’s guess of ${move.letter} is incorrect.`;
}

const parts = {
  base: 'Base',
  post: 'Post',
  beam: 'Beam',
  brace: 'Brace',
  rope: 'Rope',
  head: 'Head',
  leftArm: 'Left Arm',
  rightArm: 'Right Arm',
  torso: 'Torso',
  leftLeg: 'Left Leg',
  rightLeg: 'Right Leg',
  leftShoe: 'Left Shoe',
  rightShoe: 'Right Shoe',
  leftHand: 'Left Hand',
  rightHand: 'Right Hand',
  bow: 'Bow Tie',
  hair: 'Hair',
  leftEar: 'Left Ear',
  rightEar: 'Right Ear',
  cheeks: 'Cheeks',
  brows: 'Eyebrows',
  nose: 'Nose',
  leftEye: 'Left Eye',
  rightEye: 'Right Eye',
  mouth: 'Mouth',
};

export const game = {
  round: (round: number) => `Round ${round}`,
  matchRound: (round: number, of: number) => `Round ${round} of ${of}`,
  word: (word: number, of: number, practice?: boolean) =>
    `${practice ? 'Practice: word' : 'Word'} ${word} of ${of}`,
  puzzle: (puzzle: PuzzleView) => (puzzle.kind === 'daily' ? 'Daily puzzle' : `${puzzle.by}’s challenge`),
  yourMove: '● Your move',
  turn: (turn: number) => `Turn ${turn}`,
  missesLeft: (count: number) => `${counted(count, 'miss', 'misses')} left`,
  missesLeftAfterNumber: (count: number) => (count === 1 ? 'miss left' : 'misses left'),
  wrongList: (guesses: string[]) => `Wrong guesses: ${guesses.join(', ') || 'none'}`,
  lettersLeft: (letters: string[]) => `Letters left: ${letters.join(', ')}`,
  clue: 'Clue',
  clueIs: (clue: string) => `Clue: ${clue}`,
  ownMove: describeMove,
  othersMove,
  added: (drawn: (keyof typeof parts)[]) => `Added ${listed(drawn.map((part) => parts[part]))}!`,
  skipped: 'The host skipped the last round.',
  readState: 'Read out the state of the game',
  secondsLeft: (count: number) => `${counted(count, 'second')} left`,
  watching: (count: number) => `${number(count)} watching`,
  score: describeScore,
  measures: {
    wins: (count: number) => counted(count, 'win'),
    points: (count: number) => counted(count, 'point'),
  },
  players: (count: number) => counted(count, 'player'),
  offline: 'Connection lost. Reconnecting… Your game is safe.',
  connecting: 'Connecting…',
  online: 'Connected again.',
};

/** Every wait says who is awaited. */
export const waits = {
  choose: 'Choose a phrase.',
  guess: 'Your move: pick a letter.',
  vote: 'Your move: vote for a letter.',
  callOut: 'Tap the letters that are called out.',
  start: 'Start the game',
  startWhenIn: (count: number) => `${counted(count, 'player')} so far. Start when everyone is in.`,
  toStart: (name: string) => `Waiting for ${name} to start the game.`,
  noJudge: 'Waiting for a judge to join.',
  noSuspect: 'Waiting for a suspect to join.',
  choosing: (name: string) => `Waiting for ${name} to choose a phrase.`,
  guessing: (names: string[]) => `Waiting for ${few(names)} to guess.`,
  voting: (names: string[]) => `Waiting for ${few(names)} to vote.`,
  absent: (names: string[]) => `Waiting for ${few(names)}, who ${names.length > 1 ? 'are' : 'is'} offline.`,
  blind: 'It has no dictionary for this language, so it is guessing blind.',
  late: 'You play from the next round.',
  judgeAbsent: (name: string) => `${name} is offline, but the round goes on.`,
  left: (name: string) => `${name} has left.`,
  joined: (names: string[]) => `${few(names)} joined.`,
  nowHost: 'You are the host now.',
  deal: 'Play a phrase from the list',
  dealIn: (seconds: number) =>
    `In ${counted(seconds, 'second')} a phrase from the list can be played instead.`,
  dealNow: 'A phrase from the list can now be played instead.',
  choosingAgain: 'The judge took the phrase back, and is choosing again.',
  ownTurnRanOut: 'Your turn ran out.',
  turnRanOut: (name?: string) => (name ? `${name}’s turn ran out.` : 'A turn ran out.'),
  voteRanOut: 'Time ran out with no votes.',
  voteDropped: {
    hint: 'A hint led the vote, but lacked a majority.',
    solve: 'A whole phrase led the vote, but lacked a majority.',
  },
};

export const guessing = {
  keyboard: 'Letters',
  key: { hit: 'hit', miss: 'miss', pending: 'sending', chosen: 'your vote' },
  votes: (count: number) => counted(count, 'vote'),
  letterBox: 'Type a letter',
  solve: 'Solve',
  solveName: 'Solve the whole phrase',
  solveTitle: 'Guess the whole phrase',
  solveField: 'The whole phrase',
  solveHelp: 'Only its letters count. A wrong guess costs one miss.',
  solveSubmit: 'Guess',
  solveVote: 'Vote for it',
  hint: 'Hint',
  hintCost: '−1',
  hintName: 'Hint, for one miss',
  voteForHint: 'A hint',
  voteForPhrase: (phrase: string) => `“${phrase}”`,
  otherVotes: 'Other votes, which need more than half of the suspects',
  hintAloud: 'a hint',
  youVoted: (choice: string) => `You voted for ${choice}.`,
  called: (choice: string) => `Someone calls for ${choice}, which needs more than half of the votes.`,
  tally: (votes: [choice: string, count: number][]) =>
    `Votes: ${votes.map(([choice, count]) => `${number(count)} for ${choice}`).join(', ')}`,
  closeVote: 'Close the vote',
};

export const judging = {
  title: 'You are the judge',
  phrase: 'Secret phrase',
  clue: 'Clue (optional)',
  set: 'Set the phrase',
  draw: 'Draw one for me',
  drawFrom: (list: string) => `Draws come from “${list}”.`,
  cannotDraw: (list: string, language: string) => `Cannot draw: “${list}” is not in ${language}.`,
  drawAsk: 'Draw without your clue?',
  drawHelp: 'The clue that you typed will be dropped. You can give one once you have seen the phrase.',
  drawYes: 'Draw anyway',
  takeBack: 'Take it back',
  preview: 'The board appears here as you type.',
  alphabet: (language: string) => `Played with the ${language} alphabet.`,
  difficulty: 'Difficulty',
  bands: { easy: 'Easy', medium: 'Medium', hard: 'Hard', brutal: 'Brutal' },
  rating: (band: string, misses: number) => `${band}: about ${misses.toFixed(1)} misses`,
  show: 'Show phrase',
  hide: 'Hide phrase',
  yourPhrase: (phrase: string) => `Your phrase: ${phrase}`,
  giveClue: 'Give a clue',
  furtherClue: 'Another clue',
  furtherClueHelp: 'Everyone sees it.',
  forgive: 'Forgive a miss',
  computer: 'Or let the computer guess',
  computerLevel: 'The computer’s level',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  seatComputer: (level: string) => `${level} computer`,
};

export const result = {
  youWin: 'You win!',
  youLose: 'You lose.',
  wins: (name: string) => `${name} wins!`,
  loses: (name: string) => `${name} loses.`,
  suspectsWin: 'The suspects win!',
  suspectsLose: 'The suspects lose.',
  solved: 'Solved!',
  unsolved: 'Not solved.',
  notCounted: 'This round does not count for you.',
  phraseWas: 'The phrase was',
  again: 'Play again',
  rematch: 'Rematch',
  scoreboard: 'Scoreboard',
  nextRound: 'Next round',
  watchNow: 'Watch it now',
  stop: 'Stop playing',
  begun: (round: string) => `${round} has begun.`,
  rematchBegun: 'The rematch has begun.',
  awaitedThere: 'It is your move!',
  waitingFor: (names: string[]) => `Waiting for ${names.join(' or ') || 'a player'} to start the next round.`,
  ready: 'It will open here by itself.',
  streak: (count: number) => `${count} wins in a row`,
  matchOver: (winners: string[]) => `${few(winners)} ${winners.length > 1 ? 'share' : 'wins'} the match!`,
  matchAlone: (score: string) => `The match ends with ${score}.`,
  matchEnded: 'The match is over.',
  matchBlank: 'The match ends with no winner.',
  askVerdict: 'Was the judge honest, or was it dodging?',
  awaitVerdict: 'Waiting for the suspect’s verdict: was the judge honest?',
  verdicts: { honest: 'Honest', clever: 'Dodging' },
  verdict: (right: boolean, judge: 'honest' | 'clever') =>
    `${right ? 'Well spotted' : 'Fooled'}: the judge ${judge === 'honest' ? 'kept one word all along' : 'was dodging'}.`,
  thanks: 'Thanks for playing!',
  scoreKept: 'Come back, and your score is still yours.',
  closingScore: (score: string) => `You finish with ${score}.`,
};
