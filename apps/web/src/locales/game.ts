import type { Move, PuzzleView } from '@hangman/engine';
import { ph, plural, select, t } from '@lingui/core/macro';
import { decimal, either, listed, number, series } from './grammar.ts';

/** `Ada, Ben and 5 others`. */
function few(names: string[]): string {
  const others = names.length - 2;
  return listed(
    others > 1 ? [...names.slice(0, 2), plural(others, { one: '# other', other: '# others' })] : names,
  );
}

function ownMove(move: Move): string {
  if (move.kind === 'forgive') return t`The judge forgives a miss.`;
  if (move.kind === 'solve') {
    const { phrase } = move;
    return move.correct ? t`Your guess of ${phrase} is correct.` : t`Your guess of ${phrase} is incorrect.`;
  }
  const { letter, count } = move;
  if (move.kind === 'hint')
    return t`The hint costs a miss. ${plural(count, { one: `There is # of the letter ${letter}`, other: `There are # of the letter ${letter}` })}`;
  return count > 0
    ? t`${plural(count, { one: `There is # of the letter ${letter}`, other: `There are # of the letter ${letter}` })}`
    : t`Your guess of ${letter} is incorrect.`;
}

function roomsMove(move: Move): string {
  if (move.kind === 'forgive') return ownMove(move);
  if (move.kind === 'solve') {
    const { phrase } = move;
    return move.correct
      ? t`The room’s guess of ${phrase} is correct.`
      : t`The room’s guess of ${phrase} is incorrect.`;
  }
  const { letter, count } = move;
  if (move.kind === 'hint') return t`The room took a hint: ${count} of the letter ${letter}`;
  return count > 0
    ? t`The room found ${count} of the letter ${letter}`
    : t`The room’s guess of ${letter} is incorrect.`;
}

/** A move that someone else made: a player by name, or the room by vote. */
function othersMove(move: Move, name?: string): string {
  if (name === undefined || move.kind === 'forgive') return roomsMove(move);
  if (move.kind === 'solve') {
    const { phrase } = move;
    return move.correct
      ? t`${name}’s guess of ${phrase} is correct.`
      : t`${name}’s guess of ${phrase} is incorrect.`;
  }
  const { letter, count } = move;
  if (move.kind === 'hint') return t`${name} took a hint: ${count} of the letter ${letter}`;
  return count > 0
    ? t`${name} found ${count} of the letter ${letter}`
    : t`${name}’s guess of ${letter} is incorrect.`;
}

const parts = {
  base: t({ message: 'Base', context: 'gallows' }),
  post: t({ message: 'Post', context: 'gallows' }),
  beam: t`Beam`,
  brace: t`Brace`,
  rope: t`Rope`,
  head: t`Head`,
  leftArm: t`Left Arm`,
  rightArm: t`Right Arm`,
  torso: t`Torso`,
  leftLeg: t`Left Leg`,
  rightLeg: t`Right Leg`,
  leftShoe: t`Left Shoe`,
  rightShoe: t`Right Shoe`,
  leftHand: t`Left Hand`,
  rightHand: t`Right Hand`,
  bow: t`Bow Tie`,
  hair: t`Hair`,
  leftEar: t`Left Ear`,
  rightEar: t`Right Ear`,
  cheeks: t`Cheeks`,
  brows: t`Eyebrows`,
  nose: t`Nose`,
  leftEye: t`Left Eye`,
  rightEye: t`Right Eye`,
  mouth: t`Mouth`,
};

export const game = {
  round: (round: number) => t`Round ${round}`,
  matchRound: (round: number, rounds: number) => t`Round ${round} of ${rounds}`,
  word: (word: number, words: number, practice?: boolean) =>
    practice ? t`Practice: word ${word} of ${words}` : t`Word ${word} of ${words}`,
  puzzle: (puzzle: PuzzleView) =>
    puzzle.kind === 'daily' ? t`Daily puzzle` : t`${ph({ name: puzzle.by })}’s challenge`,
  yourMove: t`● Your move`,
  turn: (turn: number) => t`Turn ${turn}`,
  missesLeft: (count: number) => plural(count, { one: '# miss left', other: '# misses left' }),
  missesLeftAfterNumber: (count: number) =>
    t({
      message: plural(count, { one: 'miss left', other: 'misses left' }),
      comment: 'A caption under the number, which is drawn large.',
    }),
  wrongList: (guesses: string[]) =>
    guesses.length > 0 ? t`Wrong guesses: ${ph({ guesses: series(guesses) })}` : t`Wrong guesses: none`,
  lettersLeft: (letters: string[]) => t`Letters left: ${ph({ letters: series(letters) })}`,
  clue: t`Clue`,
  clueIs: (clue: string) => t`Clue: ${clue}`,
  ownMove,
  othersMove,
  added: (drawn: (keyof typeof parts)[]) =>
    t`Added ${ph({ parts: listed(drawn.map((part) => parts[part])) })}!`,
  skipped: t`The host skipped the last round.`,
  readState: t`Read out the state of the game`,
  secondsLeft: (count: number) => plural(count, { one: '# second left', other: '# seconds left' }),
  watching: (count: number) => plural(count, { one: '# watching', other: '# watching' }),
  score: ({ wins, losses }: { wins: number; losses: number }) =>
    t`${plural(wins, { one: '# win', other: '# wins' })} and ${plural(losses, { one: '# loss', other: '# losses' })}`,
  measures: {
    wins: (count: number) => plural(count, { one: '# win', other: '# wins' }),
    points: (count: number) => plural(count, { one: '# point', other: '# points' }),
  },
  players: (count: number) => plural(count, { one: '# player', other: '# players' }),
  offline: t`Connection lost. Reconnecting… Your game is safe.`,
  connecting: t`Connecting…`,
  online: t`Connected again.`,
};

/** Every wait says who is awaited. */
export const waits = {
  youAreSuspect: t`You are a suspect: you guess the judge’s phrase.`,
  choose: t`Choose a phrase.`,
  guess: t`Your move: pick a letter.`,
  vote: t`Your move: vote for a letter.`,
  callOut: t`Tap the letters that are called out.`,
  start: t`Start the game`,
  startWhenIn: (count: number) =>
    t`${plural(count, { one: '# player', other: '# players' })} so far. Start when everyone is in.`,
  toStart: (name: string) => t`Waiting for ${name} to start the game.`,
  noJudge: t`Waiting for a judge to join.`,
  noSuspect: t`Waiting for a suspect to join.`,
  choosing: (name: string) => t`Waiting for ${name} to choose a phrase.`,
  guessing: (players: string[]) => {
    const [names, count] = [few(players), players.length];
    return plural(count, { one: `Waiting for ${names} to guess.`, other: `Waiting for ${names} to guess.` });
  },
  voting: (players: string[]) => {
    const [names, count] = [few(players), players.length];
    return plural(count, { one: `Waiting for ${names} to vote.`, other: `Waiting for ${names} to vote.` });
  },
  absent: (players: string[]) => {
    const [names, count] = [few(players), players.length];
    return plural(count, {
      one: `Waiting for ${names}, who is offline.`,
      other: `Waiting for ${names}, who are offline.`,
    });
  },
  blind: t`It has no dictionary for this language, so it is guessing blind.`,
  late: t`You play from the next round.`,
  judgeAbsent: (name: string) => t`${name} is offline, but the round goes on.`,
  left: (name: string) => t`${name} has left.`,
  joined: (players: string[]) => {
    const [names, count] = [few(players), players.length];
    return plural(count, { one: `${names} joined.`, other: `${names} joined.` });
  },
  nowHost: t`You are the host now.`,
  deal: t`Play a phrase from the list`,
  dealIn: (seconds: number) =>
    t`In ${plural(seconds, { one: '# second', other: '# seconds' })} a phrase from the list can be played instead.`,
  dealNow: t`A phrase from the list can now be played instead.`,
  choosingAgain: t`The judge took the phrase back, and is choosing again.`,
  ownTurnRanOut: t`Your turn ran out.`,
  turnRanOut: (name?: string) => (name ? t`${name}’s turn ran out.` : t`A turn ran out.`),
  voteRanOut: t`Time ran out with no votes.`,
  voteDropped: {
    hint: t`A hint led the vote, but lacked a majority.`,
    solve: t`A whole phrase led the vote, but lacked a majority.`,
  },
};

export const guessing = {
  keyboard: t`Letters`,
  key: { hit: t`hit`, miss: t`miss`, pending: t`sending`, chosen: t`your vote` },
  votes: (count: number) => plural(count, { one: '# vote', other: '# votes' }),
  letterBox: t({ message: 'Type a letter', context: 'read aloud' }),
  inLetterBox: t`Type a letter`,
  solve: t`Solve`,
  solveName: t`Solve the whole phrase`,
  solveTitle: t`Guess the whole phrase`,
  solveField: t`The whole phrase`,
  solveHelp: t`Only its letters count. A wrong guess costs one miss.`,
  solveSubmit: t({ message: 'Guess', context: 'button' }),
  solveVote: t`Vote for it`,
  hint: t`Hint`,
  hintCost: number(-1).replace('-', '−'),
  hintName: t`Hint, for one miss`,
  voteForHint: t`A hint`,
  voteForPhrase: (phrase: string) => t`“${phrase}”`,
  votesForPhrases: t`A whole phrase`,
  phraseAloud: t`a whole phrase`,
  otherVotes: t`Other votes, which need more than half of the suspects`,
  hintAloud: t`a hint`,
  youVoted: (choice: string) => t`You voted for ${choice}.`,
  called: (choice: string) => t`Someone calls for ${choice}, which needs more than half of the votes.`,
  tally: (tally: [choice: string, count: number][]) =>
    t`Votes: ${ph({ votes: series(tally.map(([choice, count]) => t`${count} for ${choice}`)) })}`,
  closeVote: t`Close the vote`,
};

export const judging = {
  title: t`You are the judge`,
  firstTitle: t`As judge, you set the phrase`,
  phrase: t`Secret phrase`,
  clue: t`Clue (optional)`,
  set: t`Set the phrase`,
  draw: t`Draw one for me`,
  drawFrom: (list: string) => t`Draws come from “${list}”.`,
  cannotDraw: (list: string, language: string) => t`Cannot draw: “${list}” is not in ${language}.`,
  drawAsk: t`Draw without your clue?`,
  drawHelp: t`The clue that you typed will be dropped. You can give one once you have seen the phrase.`,
  drawYes: t`Draw anyway`,
  takeBack: t`Take it back`,
  preview: t`The board appears here as you type.`,
  alphabet: (language: string) => t`Played with the ${language} alphabet.`,
  switchTo: (language: string) => t`Switch to ${language}`,
  hostSwitches: t`The host can change the alphabet in Settings.`,
  unrated: t`It could not be rated.`,
  difficulty: t`Difficulty`,
  bands: {
    easy: t({ message: 'Easy', context: 'word' }),
    medium: t({ message: 'Medium', context: 'word' }),
    hard: t({ message: 'Hard', context: 'word' }),
    brutal: t({ message: 'Brutal', context: 'word' }),
  },
  rating: (band: string, misses: number) => t`${band}: about ${ph({ misses: decimal(misses) })} misses`,
  show: t`Show phrase`,
  hide: t`Hide phrase`,
  yourPhrase: (phrase: string) => t`Your phrase: ${phrase}`,
  giveClue: t`Give a clue`,
  furtherClue: t`Another clue`,
  furtherClueHelp: t`Everyone sees it.`,
  forgive: t`Forgive a miss`,
  computer: t`Or let the computer guess`,
  computerLevel: t`The computer’s level`,
  levels: {
    easy: t({ message: 'Easy', context: 'level of the computer' }),
    medium: t({ message: 'Medium', context: 'level of the computer' }),
    hard: t({ message: 'Hard', context: 'level of the computer' }),
  },
  seatComputer: (level: 'easy' | 'medium' | 'hard') =>
    select(level, { easy: 'Easy computer', medium: 'Medium computer', other: 'Hard computer' }),
};

export const result = {
  youWin: t`You win!`,
  youLose: t`You lose.`,
  wins: (name: string) => t`${name} wins!`,
  youWinRound: t`You win this round.`,
  youLoseRound: t`You lose this round.`,
  winsRound: (name: string) => t`${name} wins this round.`,
  loses: (name: string) => t`${name} loses.`,
  suspectsWin: t`The suspects win!`,
  suspectsLose: t`The suspects lose.`,
  solved: t`Solved!`,
  unsolved: t`Not solved.`,
  notCounted: t`This round does not count for you.`,
  phraseWas: t`The phrase was`,
  again: t`Play again`,
  nextWord: t`Next word`,
  yourTurn: t`Your turn`,
  rematch: t`Rematch`,
  scoreboard: t`Scoreboard`,
  last: t`Last result`,
  noneYet: t`No round has been played to its end yet.`,
  nextRound: t`Next round`,
  watchNow: t`Watch it now`,
  stop: t`Stop playing`,
  begun: (round: string) => t`${round} has begun.`,
  rematchBegun: t`The rematch has begun.`,
  awaitedThere: t`It is your move!`,
  waitingFor: (names: string[]) =>
    names.length > 0
      ? t`Waiting for ${ph({ names: either(names) })} to start the next round.`
      : t`Waiting for a player to start the next round.`,
  waitingForRematch: (names: string[]) => t`Waiting for ${ph({ names: either(names) })} to start a rematch.`,
  ready: t`It will open here by itself.`,
  streak: (count: number) => plural(count, { one: '# win in a row', other: '# wins in a row' }),
  matchOver: (players: string[]) => {
    const [names, count] = [few(players), players.length];
    return plural(count, { one: `${names} wins the match!`, other: `${names} share the match!` });
  },
  matchAlone: (score: string) => t`The match ends with ${score}.`,
  matchEnded: t`The match is over.`,
  matchBlank: t`The match ends with no winner.`,
  askVerdict: t`Was the judge honest, or was it dodging?`,
  awaitVerdict: t`Waiting for the suspect’s verdict: was the judge honest?`,
  verdicts: { honest: t`Honest`, clever: t`Dodging` },
  verdict: (right: boolean, judge: 'honest' | 'clever') =>
    right
      ? select(judge, {
          honest: 'Well spotted: the judge kept one word all along.',
          other: 'Well spotted: the judge was dodging.',
        })
      : select(judge, {
          honest: 'Fooled: the judge kept one word all along.',
          other: 'Fooled: the judge was dodging.',
        }),
  thanks: t`Thanks for playing!`,
  scoreKept: t`Come back, and your score is still yours.`,
  closingScore: (score: string) => t`You finish with ${score}.`,
};
