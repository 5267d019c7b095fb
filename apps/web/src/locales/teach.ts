import { ph, plural, t } from '@lingui/core/macro';
import { dated, listed, number, series } from './grammar.ts';

type Instant = string | number;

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
  title: t`Your teacher’s page`,
  lead: t`Race the class on this week’s words, set them as homework, and see who can spell them. Nobody needs an account.`,
  hostHelp: t`Type the phrases yourself, or set up teams, votes and clocks.`,
  typePhrase: t`Type a phrase on one screen`,
  back: t`Your teacher’s page`,
  all: t`Your lists, homework and reports`,
  lists: t`Your lists`,
  noLists: t`No lists yet. Make one by pasting this week’s words, or from a file.`,
  newList: t`New list`,
  stats: t`Text statistics`,
  listDetail: (size: number, language: string) =>
    `${plural(size, { one: '# entry', other: '# entries' })} · ${language}`,
  bundled: t`Or take a ready-made list`,
  older: (count: number) => t`Show ${count} more`,
};

const playing = {
  solo: { title: t`Play solo`, help: t`Start guessing at once.` },
  room: { title: t`Create a room`, help: t`Guess together with friends.` },
  secret: t`The words stay secret until they are played.`,
  edit: t`Edit this list`,
  make: t`Make a list of your own`,
  gone: t`There is no such list`,
  goneHelp: t`It may have been deleted, or the link may be cut short.`,
};

const list = {
  link: t`Link to play it`,
  linkHelp: t`Anyone with it can play, but cannot read or change the list.`,
  title: t`This list`,
  rename: t`Name and alphabet`,
  download: t`Download for Excel`,
  editLink: t`Share with a colleague`,
  editHelp: t`This link puts the list on a colleague’s page too, and nothing else of yours. Anyone who has it can read, change and delete the list.`,
  editLabel: t`Link to edit it`,
  remove: t`Delete or forget`,
  deleteHelp: t`Deleting is for good, and the play link stops working. Rounds in progress can be finished.`,
  delete: t`Delete for everyone`,
  forgetHelp: t`If a colleague still uses it, only take it off your page. Their link to edit it brings it back.`,
  forget: t`Take it off my page`,
  kept: (until: string) => t`Kept until ${until}, and longer whenever it is used.`,
  locked: t`This list needs its private link`,
  lockedHelp: t`Open your private link, or the whole link to edit this list.`,
};

const ways = {
  race: { title: t`Race the class`, short: t`Race`, help: t`Up to 100 pupils, a board each.` },
  homework: {
    title: t`Set as homework`,
    short: t`Homework`,
    help: t`A link for pupils, and a report for you.`,
  },
  screen: { title: t`Play on one screen`, short: t`One screen`, help: t`The class calls out the letters.` },
  forList: (way: string, list: string) => `${way}: ${list}`,
};

const link = {
  title: t`Your private link`,
  offer: t`Keep your private link.`,
  why: t`A browser can forget your lists and reports, as Safari does after a week away, and only this link brings them back.`,
  get: t`Get my private link`,
  show: t`Private link`,
  help: t`Open it on any computer to find your lists, homework and reports there. Email it to yourself or put it with your passwords.`,
  warning: t`Do not give it to pupils: anyone who has it can read, change and delete all of this.`,
  label: t`Private link`,
  download: t`Download`,
  fileName: t`Hangman private link.txt`,
  file: (url: string) =>
    t`This link opens your Hangman lists, homework and reports on any computer.\nDo not give it to pupils.\n\n${url}\n`,
  kept: t`I have kept it somewhere safe`,
  thanks: t`Your private link is kept.`,
  unsent: t`Your latest changes are not under your private link yet.`,
  opened: t`Everything from your private link is now on this computer.`,
  failed: t`This private link did not open`,
  mergeAsk: t`Join this computer to that private link?`,
  mergeHelp: (count: number) =>
    t`This computer already holds ${plural(count, { one: '# list or report', other: '# lists and reports' })}. Joining puts everything on one page, which anyone with either link can open, so join only a link of your own.`,
  merge: t`Join them`,
  forget: t`Forget on this computer`,
  forgetAsk: t`Forget your page on this computer?`,
  forgetHelp: t`Do this before you leave a shared computer. Nothing is deleted, and your private link brings it all back.`,
  forgetYes: t`Forget it here`,
  forgotten: t`This computer has forgotten your page.`,
};

const setting = {
  name: t`Title`,
  count: t`Number of words`,
  countHelp: (most: number) => t`Optional. Up to ${most}.`,
  due: t`Due date`,
  dueHelp: t`Optional. Work after that day is marked late.`,
  fixed: t`Everyone gets the same words. Changing the list later does not change them.`,
  link: t`Link for pupils`,
  copy: t`Copy pupils’ link`,
  linkHelp: t`Pupils open it or scan the code, and type their name.`,
  qr: t`QR code of the link for pupils`,
  enlarge: t`Show the code large`,
  terms: (count: number, due?: Instant) =>
    due
      ? t`${plural(count, { one: '# word', other: '# words' })} · Due ${ph({ day: day(due) })}`
      : plural(count, { one: '# word', other: '# words' }),
};

const hardWordsOf = (title: string) => t`Hard words: ${title}`;

const report = {
  lesson: t`Lesson`,
  held: date,
  toRoom: t`Open the room`,
  missing: t`There is no such report`,
  missingHelp: t`It was deleted, or went unused for over a year.`,
  locked: t`This report needs your private link`,
  lockedHelp: t`Open the private link of your teacher’s page on this computer first.`,
  drop: t`Take it off my page`,
  stale: t`This may be out of date.`,
  noHomework: t`Nobody has started yet. Work appears here as it comes in.`,
  noLesson: t`No word has been played to its end yet. Each appears here as it ends.`,
  summary: (started: number, finished: number) =>
    t`${plural(started, { one: '# pupil', other: '# pupils' })} started, ${finished} finished`,
  played: (players: number, words: number) =>
    t`${plural(players, { one: '# pupil', other: '# pupils' })}, ${plural(words, { one: '# word', other: '# words' })}`,
  finishedNews: (names: string[]) =>
    names.length === 1
      ? t`${ph({ name: listed(names) })} has finished.`
      : plural(ph({ count: names.length }), {
          one: '# more pupil has finished.',
          other: '# more pupils have finished.',
        }),
  table: t`Pupils by words, hardest words first`,
  part: (first: number, last: number, all: number) => t`Words ${first} to ${last} of ${all}, hardest first`,
  pupil: t`Pupil`,
  score: t({ message: 'Solved', context: 'column of counts' }),
  fraction: (solved: number, played: number) => `${number(solved)}/${number(played)}`,
  solvedOf: (solved: number, played: number) => t`Solved ${solved} of ${played}`,
  solvedBy: (solved: number, played: number) => t`solved by ${solved} of ${played}`,
  averageMisses: t`Average misses`,
  average: (value: number) => number(Math.round(value * 10) / 10),
  won: (count: number) =>
    plural(count, { 0: 'Solved with no misses', one: 'Solved with # miss', other: 'Solved with # misses' }),
  lost: t`Not solved`,
  unplayed: t`Not played`,
  wrongLetters: t`Show wrong letters`,
  wrong: (guesses: string[]) => t`Wrong guesses: ${ph({ guesses: series(guesses) })}`,
  order: t`Order of pupils`,
  orders: { name: t`By name`, need: t`Fewest solved first` },
  late: t`Late`,
  start: (place: number) =>
    place === 2
      ? t`Second start`
      : t({ message: `Start ${place}`, comment: 'The third or a later time that a pupil began.' }),
  startHelp: t`This name had started before. The first try is the one that counts in the figures for each word.`,
  unfinished: t({ message: 'Not finished', context: 'pupil' }),
  download: t`Download for Excel`,
  sheet: {
    name: t({ message: 'Name', context: 'spreadsheet' }),
    attempt: t({ message: 'Attempt', context: 'spreadsheet' }),
    finished: t({ message: 'Finished', context: 'spreadsheet' }),
    late: t({ message: 'Late', context: 'spreadsheet' }),
    played: t({ message: 'Played', context: 'spreadsheet' }),
    solved: t({ message: 'Solved', context: 'spreadsheet' }),
    misses: t({ message: 'Misses', context: 'spreadsheet' }),
    wordSolved: (phrase: string) => t`${phrase} (solved)`,
    wordMisses: (phrase: string) => t`${phrase} (misses)`,
    yes: t`yes`,
    no: t`no`,
  },
  print: t`Print`,
  hard: t`Play the hard ones again`,
  howMany: t`How many`,
  hardest: (count: number) => plural(count, { one: 'The hardest word', other: 'The # hardest' }),
  hardName: (title: string) => (title.startsWith(hardWordsOf('')) ? title : hardWordsOf(title)),
  asRace: t`As a race`,
  asHomework: t`As homework`,
  removePupil: t`Remove from the report`,
  removeAsk: (name: string) => t`Remove ${name} from this report?`,
  removeHelp: t`Their name and results are deleted for good, and they lose their place if they are still playing.`,
  removeYes: t`Remove`,
  removed: (name: string) => t`Removed ${name}.`,
  delete: t`Delete the report`,
  deleteAsk: t`Delete this report?`,
  deleteHomeworkHelp: t`Every pupil’s results are deleted for good, and the link for pupils stops working.`,
  deleteLessonHelp: t`Every pupil’s results are deleted for good, and the room is closed if it is still open.`,
  deleteYes: t`Delete for good`,
  kept: (until: string) =>
    t`Kept until ${ph({ until: date(`${until}T12:00`) })}, and longer whenever it is used.`,
  hints: (count: number) => plural(count, { one: '# hint', other: '# hints' }),
  started: (at: Instant) => t`Started ${ph({ time: moment(at) })}.`,
  finished: (at: Instant) => t`Finished ${ph({ time: moment(at) })}.`,
};

const pupil = {
  title: t`Homework`,
  missing: t`This homework did not open`,
  terms: (count: number, due?: Instant) =>
    due
      ? t`${plural(count, { one: '# word', other: '# words' })} to guess, due ${ph({ time: moment(due) })}.`
      : t`${plural(count, { one: '# word', other: '# words' })} to guess.`,
  overdue: t`The due date has passed. You can still do it, and it will be marked late.`,
  start: t`Start`,
  seen: t`Your teacher sees your name and how each word went. The first try is the one that counts.`,
  carryOn: (name: string) => t`Carry on as ${name}`,
  seeResult: (name: string) => t`See how ${name} did`,
  someoneElse: t`Start as someone else`,
  stopped: t`Your place is saved. Open the same link on this device to carry on.`,
  done: (name: string) => t`All done, ${name}!`,
  practised: t`Practice done!`,
  handedIn: t`Your teacher has your results.`,
  practise: (count: number) =>
    plural(count, { one: 'Practise the missed word', other: 'Practise the # missed words' }),
  practiceHelp: t`Practice is just for you, and does not change your results.`,
  leave: t`Done`,
  again: t`You started more than once, so your teacher sees each try. The first is the one that counts.`,
  late: t`It is marked late.`,
};

/** The words of the teacher's and the pupil's pages. They load with those pages, and so are not in `text`. */
export const teaching = { page, playing, list, ways, link, setting, report, pupil };
