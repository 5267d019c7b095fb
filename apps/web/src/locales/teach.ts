import { counted, LOCALE, number } from './grammar.ts';

const wordCount = (count: number) => counted(count, 'word');
const misses = (count: number) => counted(count, 'miss', 'misses');
const pupils = (count: number) => counted(count, 'pupil');

type Instant = string | number;

const dated = (options: Intl.DateTimeFormatOptions) => (instant: Instant) =>
  new Date(instant).toLocaleString(LOCALE, options);
const day = dated({ weekday: 'long', day: 'numeric', month: 'long' });
const moment = dated({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});
const date = dated({ dateStyle: 'long' });

const page = {
  title: 'Your teacher’s page',
  lead: 'Race the class on this week’s words, set them as homework, and see who knew what. Nobody needs an account.',
  hostHelp: 'Type the phrases yourself, or set up teams, votes and clocks.',
  back: 'Your teacher’s page',
  all: 'Your lists, homework and reports',
  lists: 'Your lists',
  noLists: 'No lists yet. Make one by pasting this week’s words, or from a file.',
  newList: 'New list',
  stats: 'Text statistics',
  listDetail: (size: number, language: string) => `${counted(size, 'entry', 'entries')} · ${language}`,
  bundled: 'Or take a ready-made list',
  homework: 'Homework',
  noHomework: 'Homework that you set from a list appears here, with its report.',
  lessons: 'Lesson reports',
  noLessons: 'A race or a class that you host leaves its report here.',
  lessonDetail: (code: string, at: Instant) => `${moment(at)} · Room ${code}`,
  older: (count: number) => `Show ${number(count)} more`,
};

const playing = {
  title: 'Play it',
  solo: { title: 'Play solo', help: 'Start guessing at once.' },
  room: { title: 'Create a room', help: 'Guess together with friends.' },
  secret: 'The words stay secret until they are played.',
  edit: 'Edit this list',
  make: 'Make a list of your own',
  gone: 'There is no such list',
  goneHelp: 'It may have been deleted, or the link may be cut short.',
};

const list = {
  link: 'Link to play it',
  linkHelp: 'Anyone with it can play, but cannot read or change the list.',
  title: 'This list',
  rename: 'Name and alphabet',
  download: 'Download as CSV',
  editLink: 'Share with a colleague',
  editHelp:
    'This link puts the list on a colleague’s page too, and nothing else of yours. Anyone who has it can read, change and delete the list.',
  editLabel: 'Link to edit it',
  remove: 'Delete or forget',
  deleteHelp: 'Deleting is for good, and the play link stops working. Rounds in progress can be finished.',
  delete: 'Delete for everyone',
  forgetHelp:
    'If a colleague still uses it, only take it off your page. Their link to edit it brings it back.',
  forget: 'Take it off my page',
  kept: (until: string) => `Kept until ${until}, and longer whenever it is used.`,
  locked: 'This list needs its private link',
  lockedHelp: 'Open your private link, or the whole link to edit this list. You can play it without either.',
};

const ways = {
  race: { title: 'Race the class', short: 'Race', help: 'Up to 100 pupils, a board each.' },
  homework: { title: 'Set as homework', short: 'Homework', help: 'A link for pupils, and a report for you.' },
  screen: { title: 'Play on one screen', short: 'One screen', help: 'The class calls out the letters.' },
  forList: (way: string, list: string) => `${way}: ${list}`,
};

const link = {
  title: 'Your private link',
  offer: 'Keep your private link.',
  why: 'A browser can forget your lists and reports, as Safari does after a week away, and only this link brings them back.',
  get: 'Get my private link',
  show: 'Private link',
  help: 'Open it on any computer to find your lists, homework and reports there. Email it to yourself or put it with your passwords.',
  warning: 'Do not give it to pupils: anyone who has it can read, change and delete all of this.',
  label: 'Private link',
  download: 'Download',
  fileName: 'Hangman private link.txt',
  file: (url: string) =>
    `This link opens your Hangman lists, homework and reports on any computer.\nDo not give it to pupils.\n\n${url}\n`,
  kept: 'I have kept it somewhere safe',
  thanks: 'Your private link is kept.',
  unsent: 'Your latest changes are not under your private link yet.',
  opened: 'Everything from your private link is now on this computer.',
  failed: 'This private link did not open',
  mergeAsk: 'Join this computer to that private link?',
  mergeHelp: (count: number) =>
    `This computer already holds ${counted(count, 'list or report', 'lists and reports')}. Joining puts everything on one page, which anyone with either link can open, so join only a link of your own.`,
  merge: 'Join them',
  forget: 'Forget on this computer',
  forgetAsk: 'Forget your page on this computer?',
  forgetHelp:
    'Do this before you leave a shared computer. Nothing is deleted, and your private link brings it all back.',
  forgetYes: 'Forget it here',
  forgotten: 'This computer has forgotten your page.',
};

const setting = {
  options: (terms: string) => `Homework options: ${terms}`,
  optional: 'For homework, choose these before you set it.',
  name: 'Title',
  count: 'Number of words',
  countHelp: (most: number) => `Optional. Up to ${number(most)}.`,
  due: 'Due date',
  dueHelp: 'Optional. Work after that day is marked late.',
  rules: (picture: string, limit: number) => `Title, picture and rules: ${picture}, ${misses(limit)}`,
  fixed: 'Everyone gets the same words. Changing the list later does not change them.',
  link: 'Link for pupils',
  copy: 'Copy pupils’ link',
  linkHelp: 'Pupils open it or scan the code, and type their name.',
  qr: 'QR code of the link for pupils',
  enlarge: 'Show the code large',
  terms: (count: number, due?: Instant) => (due ? `${wordCount(count)} · Due ${day(due)}` : wordCount(count)),
};

const report = {
  lesson: 'Lesson',
  held: date,
  toRoom: 'Open the room',
  missing: 'There is no such report',
  missingHelp: 'It was deleted, or went unused for 180 days.',
  locked: 'This report needs your private link',
  lockedHelp: 'Open the private link of your teacher’s page on this computer first.',
  drop: 'Take it off my page',
  stale: 'This may be out of date.',
  noHomework: 'Nobody has started yet. Work appears here as it comes in.',
  noLesson: 'No word has been played to its end yet. Each appears here as it ends.',
  summary: (started: number, finished: number) => `${pupils(started)} started, ${number(finished)} finished`,
  played: (players: number, words: number) => `${pupils(players)}, ${wordCount(words)}`,
  finishedNews: (names: string[]) =>
    names.length === 1 ? `${names[0]} has finished.` : `${number(names.length)} more pupils have finished.`,
  table: 'Pupils by words, hardest words first',
  part: (first: number, last: number, all: number) => `Words ${first} to ${last} of ${all}, hardest first`,
  pupil: 'Pupil',
  score: 'Solved',
  fraction: (solved: number, played: number) => `${number(solved)}/${number(played)}`,
  solvedOf: (solved: number, played: number) => `Solved ${number(solved)} of ${number(played)}`,
  solvedBy: (solved: number, played: number) => `solved by ${number(solved)} of ${number(played)}`,
  averageMisses: 'Average misses',
  average: (value: number) => number(Math.round(value * 10) / 10),
  won: (count: number) => (count === 0 ? 'Solved with no misses' : `Solved with ${misses(count)}`),
  lost: 'Not solved',
  unplayed: 'Not played',
  wrongLetters: 'Show wrong letters',
  wrong: (guesses: string[]) => `Wrong guesses: ${guesses.join(', ')}`,
  order: 'Order of pupils',
  orders: { name: 'By name', need: 'Fewest solved first' },
  late: 'Late',
  start: (place: number) => (place === 2 ? 'Second start' : `Start ${place}`),
  startHelp:
    'This name had started before. The first try is the one that counts in the figures for each word.',
  unfinished: 'Not finished',
  csv: 'Download CSV',
  print: 'Print',
  hard: 'Play the hard ones again',
  howMany: 'How many',
  hardest: (count: number) => (count === 1 ? 'The hardest word' : `The ${count} hardest`),
  hardName: (title: string) => `Hard words: ${title.replace(/^Hard words: /, '')}`,
  asRace: 'As a race',
  asHomework: 'As homework',
  removePupil: 'Remove from the report',
  removeAsk: (name: string) => `Remove ${name} from this report?`,
  removeHelp:
    'Their name and results are deleted for good, and they lose their place if they are still playing.',
  removeYes: 'Remove',
  removed: (name: string) => `Removed ${name}.`,
  delete: 'Delete the report',
  deleteAsk: 'Delete this report?',
  deleteHomeworkHelp: 'Every pupil’s results are deleted for good, and the link for pupils stops working.',
  deleteLessonHelp: 'Every pupil’s results are deleted for good, and the room is closed if it is still open.',
  deleteYes: 'Delete for good',
  kept: (until: string) => `Kept until ${date(`${until}T12:00`)}, and longer whenever it is used.`,
  hints: (count: number) => counted(count, 'hint'),
  started: (at: Instant) => `Started ${moment(at)}.`,
  finished: (at: Instant) => `Finished ${moment(at)}.`,
};

const pupil = {
  title: 'Homework',
  missing: 'This homework did not open',
  terms: (count: number, due?: Instant) =>
    due ? `${wordCount(count)} to guess, due ${moment(due)}.` : `${wordCount(count)} to guess.`,
  overdue: 'The due date has passed. You can still do it, and it will be marked late.',
  start: 'Start',
  seen: 'Your teacher sees your name and how each word went. The first try is the one that counts.',
  carryOn: (name: string) => `Carry on as ${name}`,
  seeResult: (name: string) => `See how ${name} did`,
  someoneElse: 'Start as someone else',
  stop: 'Stop for now',
  stopped: 'Your place is saved. Open the same link on this device to carry on.',
  next: 'Next word',
  finish: 'Finish',
  done: (name: string) => `All done, ${name}!`,
  practised: 'Practice done!',
  score: (solved: number, count: number) => `You solved ${number(solved)} of ${wordCount(count)}.`,
  handedIn: 'Your teacher has your results.',
  solved: 'Solved',
  missed: 'Missed',
  practise: (count: number) =>
    count === 1 ? 'Practise the missed word' : `Practise the ${count} missed words`,
  practiceHelp: 'Practice is just for you, and does not change your results.',
  leave: 'Done',
  expired: (name: string) => `What ${name} began on this device is no longer open.`,
  again: 'You started more than once, so your teacher sees each try. The first is the one that counts.',
  late: 'It is marked late.',
};

/** The words of the teacher's and the pupil's pages. They load with those pages, and so are not in `text`. */
export const teaching = { page, playing, list, ways, link, setting, report, pupil };
