import { plural, t } from '@lingui/core/macro';
import { preferences } from './common.ts';

export const company = {
  title: t`Who is playing?`,
  duel: { title: t`Two of us`, help: t`Take turns to set a phrase for each other.` },
  group: { title: t`A group`, help: t`Race to solve the same word.` },
  computer: { title: t`Play the computer`, help: t`Stump it, or guess its word.` },
  other: t`Other ways to play together`,
  screen: { title: t`Share one screen`, help: t`One types, and the rest call out letters.` },
  lists: { title: t`Your own words`, help: t`Paste a list or drop a file, and play it.` },
};

export const create = {
  solo: { title: t`Solo game`, submit: t`Start with these options` },
  duel: { title: t`Two of us`, submit: t`Create room` },
  group: { title: t`A group`, submit: t`Create room` },
  computer: { title: t`Play the computer`, submit: t`Start` },
  class: { title: t`Host a class`, submit: t`Open the class room` },
  screen: { title: t`Share one screen`, submit: t`Start` },
  role: t`Your role`,
  roles: { judge: t`Judge`, suspect: t`Suspect`, spectator: t`Host only` },
  roleHelp: {
    judge: t`The judge sets a secret phrase, and a suspect guesses it.`,
    suspect: t`A suspect guesses the judge’s secret phrase, letter by letter.`,
    spectator: t`You run the room and watch, without playing.`,
  },
  swapping: t`You swap after each round.`,
  groupHelp: {
    race: t`Everyone races to solve the same phrase, on a board of their own.`,
    together: t`Everyone guesses on one board.`,
  },
  computerHelp: {
    judge: t`As the judge you set a secret phrase, and the computer tries to guess it.`,
    suspect: t`As the suspect you guess, and the computer holds the secret word.`,
  },
  source: t`Who picks the phrases?`,
  sources: { spectator: t`A word list`, judge: t`I do` },
  screenHelp: t`Type the phrase, which stays masked. Then tap the letters that are called out.`,
};

export const settings = {
  preset: t`Rules`,
  presets: { relaxed: t`Relaxed`, classic: t`Classic`, tough: t`Tough`, clever: t`Tricky` },
  rules: (misses: number, hints: boolean) =>
    hints
      ? t`${plural(misses, { one: '# miss', other: '# misses' })}, with hints.`
      : t`${plural(misses, { one: '# miss', other: '# misses' })}, and no hints.`,
  all: t`All settings`,
  tooVaried: t`Too few entries of this list look alike for a judge that dodges.`,
  noClues: t`It shows no pictures or clues.`,
  fitting: (count: number) => t`Entries that fit: ${count}`,
  judge: t`Judge`,
  judges: { human: t`A player`, file: t`Word list`, clever: t`Clever`, mystery: t`Mystery` },
  judgeHelp: {
    human: t`A player sets each secret phrase: they type it, or draw it from the list.`,
    file: t`The server draws each phrase from a list.`,
    clever: t`The clever judge never lies, but it keeps changing its word to dodge your guesses.`,
    mystery: t`Honest or clever? You give your verdict after each round.`,
  },
  cunning: t`Cunning`,
  cunnings: { greedy: t`Gentler`, lookahead: t`Looks ahead` },
  list: t`List`,
  groups: {
    category: t`Categories`,
    custom: t`On this server`,
    own: t`Your lists`,
  },
  listOption: (name: string, size: number) =>
    t`${name} (${plural(size, { one: '# entry', other: '# entries' })})`,
  listHelp: (size: number, least: number, most: number, language: string) =>
    least === most
      ? t`${plural(size, { one: '# entry', other: '# entries' })} of ${plural(most, { one: '# letter', other: '# letters' })}, in ${language}.`
      : t`${plural(size, { one: '# entry', other: '# entries' })} of ${least} to ${plural(most, { one: '# letter', other: '# letters' })}, in ${language}.`,
  ownWords: t`Use your own words`,
  length: t`Length`,
  anyLength: t({ message: 'Any', context: 'length' }),
  letters: (count: number) => plural(count, { one: '# letter', other: '# letters' }),
  order: t`Order`,
  orders: { random: t`Random`, sequential: t`In order` },
  difficulty: t`Difficulty`,
  difficulties: {
    any: t({ message: 'Any', context: 'difficulty' }),
    easy: t({ message: 'Easy', context: 'word' }),
    hard: t({ message: 'Hard', context: 'word' }),
    brutal: t({ message: 'Brutal', context: 'word' }),
  },
  language: t`Alphabet`,
  listLanguage: t`As the list`,
  alphabets: { own: t`Your languages`, others: t`Other languages`, scripts: t`Any language, by its script` },
  strict: t`Accents have their own keys`,
  strictHelp: t`Otherwise E also opens É.`,
  misses: t({ message: 'Misses', context: 'how many are allowed' }),
  picture: preferences.picture,
  pictures: preferences.pictures,
  hints: t`Hints`,
  hintsHelp: t`A hint opens a letter and costs a miss.`,
  suspects: t`Seats for suspects`,
  guessing: t`Suspects guess`,
  guessings: { race: t`In a race`, turns: t`In turns`, vote: t`By vote` },
  guessingHelp: {
    race: t`Everyone gets the same phrase, on a board of their own.`,
    turns: t`One board, and one guess each in turn.`,
    vote: t`One board, and the letter with the most votes is played.`,
  },
  onlyRace: (most: number) => t`Only a race has room for more than ${most} suspects.`,
  noDodging: t`A race needs one phrase for everyone, so the judges that dodge are not offered.`,
  raceDropsJudge: t`A race would swap the judge that dodges for a word list.`,
  clocks: { race: t`Round clock`, turns: t`Turn clock`, vote: t`Turn clock` },
  seconds: (count: number) => {
    if (count === 0) return t`No clock`;
    const minutes = count / 60;
    return minutes > 1 && Number.isInteger(minutes)
      ? plural(minutes, { one: '# minute', other: '# minutes' })
      : plural(count, { one: '# second', other: '# seconds' });
  },
  teams: t`Teams`,
  teamCount: (count: number) => plural(count, { 0: 'No teams', one: '# team', other: '# teams' }),
  speed: t`Points for speed`,
  speedHelp: t`The first three to solve it get 20, 10 and 5 more.`,
  dealtNames: t`Deal names`,
  dealtNamesHelp: t`Pupils get a name such as Blue Owl, and type none.`,
  watchers: t`Who can watch`,
  watcherKinds: {
    anyone: t`Anyone with the code`,
    untilLocked: t`Anyone, until it is locked`,
    nobody: t`Nobody`,
  },
  watchersHelp: t`The host’s projector always can.`,
  rounds: t`Match`,
  roundCount: (count: number) => plural(count, { 0: 'No end', one: '# round', other: '# rounds' }),
  swap: t`The judge’s role goes round`,
  chat: t`Chat and reactions`,
  filter: t`Family filter`,
  filterHelp: t`Covers names, chat, clues and typed phrases.`,
};
