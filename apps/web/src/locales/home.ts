import { counted } from './grammar.ts';

export const home = {
  /** Played out on the board at the top of the page, in the order of its guesses. */
  demo: { phrase: 'Hangman', language: 'en', guesses: 'AENOTGSMH' },
  tagline: 'Guess the secret word, one\u00a0letter at a time.',
  lead: 'Six wrong letters and you lose. No\u00a0account needed.',
  /** A `label` is read aloud, and holds its `title`. */
  ways: {
    solo: { title: 'Solo', label: 'Play solo', help: 'A fresh word, in one press' },
    daily: { title: 'Daily', label: 'Daily puzzle', help: 'One word a day, the same for all' },
    friends: { title: 'Friends', label: 'Friends', help: 'Two of you, a group or the computer' },
    teachers: { title: 'Teachers', label: 'Teachers', help: 'Class races, your words, homework' },
  },
  code: 'Have a room code?',
  join: 'Join',
  soloOptions: 'Options for solo',
  reset: 'Reset options',
  record: 'Your solo record',
  wins: 'Wins',
  losses: 'Losses',
  streak: 'Streak',
  best: 'Best streak',
};

export const company = {
  title: 'Who is playing?',
  duel: { title: 'Two of us', help: 'Take turns to set a phrase for each other.' },
  group: { title: 'A group', help: 'Race to solve the same word.' },
  computer: { title: 'Play the computer', help: 'Stump it, or guess its word.' },
  other: 'Other ways to play together',
  screen: { title: 'Share one screen', help: 'One types, and the rest call out letters.' },
  lists: { title: 'Your own words', help: 'Paste a list or drop a file, and play it.' },
};

/** What was given up so that a game could be played. */
export const starting = {
  noName: 'The name that you used before is not allowed here, so you are playing without it.',
  usualList: 'Your chosen list is gone, so these words are from the usual one.',
  usualSettings: 'Your saved settings could not be used, so these are the usual ones.',
  anyLength: 'This list cannot be played at that length, so any length is dealt.',
  anyDifficulty: 'This list has nothing of that difficulty, so any is dealt.',
  listAlphabet: 'This list cannot be played in that alphabet, so it has its own.',
  honestJudge: 'The judge has no room to dodge here, so it keeps to its word.',
};

export const create = {
  solo: { title: 'Solo game', submit: 'Start with these options' },
  duel: { title: 'Two of us', submit: 'Create room' },
  group: { title: 'A group', submit: 'Create room' },
  computer: { title: 'Play the computer', submit: 'Start' },
  class: { title: 'Host a class', submit: 'Open the class room' },
  screen: { title: 'Share one screen', submit: 'Start' },
  role: 'Your role',
  roles: { judge: 'Judge', suspect: 'Suspect', spectator: 'Host only' },
  roleHelp: {
    judge: 'The judge sets a secret phrase, and a suspect guesses it.',
    suspect: 'A suspect guesses the judge’s secret phrase, letter by letter.',
    spectator: 'You run the room and watch, without playing.',
  },
  swapping: 'You swap after each round.',
  groupHelp: {
    race: 'Everyone races to solve the same phrase, on a board of their own.',
    together: 'Everyone guesses on one board.',
  },
  computerHelp: {
    judge: 'As the judge you set a secret phrase, and the computer tries to guess it.',
    suspect: 'As the suspect you guess, and the computer holds the secret word.',
  },
  source: 'Who picks the phrases?',
  sources: { spectator: 'A word list', judge: 'I do' },
  screenHelp: 'Type the phrase, which stays masked. Then tap the letters that are called out.',
};

export const settings = {
  preset: 'Rules',
  presets: { relaxed: 'Relaxed', classic: 'Classic', tough: 'Tough', clever: 'Tricky' },
  rules: (misses: number, hints: boolean) =>
    `${counted(misses, 'miss', 'misses')}, ${hints ? 'with hints' : 'and no hints'}.`,
  all: 'All settings',
  tooVaried: 'Too few entries of this list look alike for a judge that dodges.',
  judge: 'Judge',
  judges: { human: 'A player', file: 'Word list', clever: 'Clever', mystery: 'Mystery' },
  judgeHelp: {
    human: 'A player sets each secret phrase: they type it, or draw it from the list.',
    file: 'The server draws each phrase from a list.',
    clever: 'The clever judge never lies, but it keeps changing its word to dodge your guesses.',
    mystery: 'Honest or clever? You give your verdict after each round.',
  },
  cunning: 'Cunning',
  cunnings: { greedy: 'Gentler', lookahead: 'Looks ahead' },
  list: 'List',
  groups: {
    file: 'Phrase file',
    english: 'English words',
    category: 'Categories',
    language: 'Other languages',
    custom: 'On this server',
    own: 'Your lists',
  },
  listOption: (name: string, size: number) => `${name} (${counted(size, 'entry', 'entries')})`,
  listHelp: (size: number, least: number, most: number, language: string) =>
    `${counted(size, 'entry', 'entries')} of ${least === most ? '' : `${least} to `}${counted(most, 'letter')}, in ${language}.`,
  length: 'Length',
  anyLength: 'Any',
  letters: (count: number) => counted(count, 'letter'),
  order: 'Order',
  orders: { random: 'Random', sequential: 'In order' },
  difficulty: 'Difficulty',
  difficulties: { any: 'Any', easy: 'Easy', hard: 'Hard', brutal: 'Brutal' },
  language: 'Alphabet',
  listLanguage: 'As the list',
  languageName: (language: { code: string; name: string }) => language.name,
  strict: 'Accents have their own keys',
  strictHelp: 'Otherwise E also opens É.',
  misses: 'Misses',
  picture: 'Picture',
  pictures: { gallows: 'Gallows', snowman: 'Snowman', balloons: 'Balloons' },
  hints: 'Hints',
  hintsHelp: 'A hint opens a letter and costs a miss.',
  suspects: 'Seats for suspects',
  guessing: 'Suspects guess',
  guessings: { race: 'In a race', turns: 'In turns', vote: 'By vote' },
  guessingHelp: {
    race: 'Everyone gets the same phrase, on a board of their own.',
    turns: 'One board, and one guess each in turn.',
    vote: 'One board, and the letter with the most votes is played.',
  },
  onlyRace: (most: number) => `Only a race has room for more than ${most} suspects.`,
  noDodging: 'A race needs one phrase for everyone, so the judges that dodge are not offered.',
  raceDropsJudge: 'A race would swap the judge that dodges for a word list.',
  clocks: { race: 'Round clock', turns: 'Turn clock', vote: 'Turn clock' },
  seconds(count: number) {
    if (count === 0) return 'No clock';
    return count > 60 && count % 60 === 0 ? counted(count / 60, 'minute') : counted(count, 'second');
  },
  teams: 'Teams',
  teamCount: (count: number) => (count === 0 ? 'No teams' : counted(count, 'team')),
  speed: 'Points for speed',
  speedHelp: 'The first three to solve it get 20, 10 and 5 more.',
  dealtNames: 'Deal names',
  dealtNamesHelp: 'Pupils get a name such as Blue Owl, and type none.',
  watchers: 'Who can watch',
  watcherKinds: {
    anyone: 'Anyone with the code',
    untilLocked: 'Anyone, until it is locked',
    nobody: 'Nobody',
  },
  watchersHelp: 'The host’s projector always can.',
  rounds: 'Match',
  roundCount: (count: number) => (count === 0 ? 'No end' : counted(count, 'round')),
  swap: 'The judge’s role goes round',
  chat: 'Chat and reactions',
  filter: 'Family filter',
  filterHelp: 'Covers names, chat, clues and typed phrases.',
};
