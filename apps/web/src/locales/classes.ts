import { ph, plural, t } from '@lingui/core/macro';
import { dated, number, series } from './grammar.ts';

const work = {
  day: dated({ weekday: 'short', day: 'numeric', month: 'short' }),
  due: (day: string) => t`Due ${day}`,
  room: (code: string) => t`Room ${code}`,
  done: (finished: number, all: number) => t`${finished} of ${all} done`,
  title: t`Homework and lessons`,
  none: t`Homework and lessons appear here, each with its report.`,
  notStarted: t`Not started`,
  absent: t`Did not play`,
  names: (label: string, names: string[]) => t`${label}: ${ph({ names: series(names) })}`,
};

const choice = {
  label: t`Class`,
  none: t`No class`,
  noneHelp: t`Pupils type their names, and the results join no class’s page.`,
  setFor: (name: string) => t`Set for ${name}`,
};

const roll = {
  classes: t`Your classes`,
  why: t`A class joins the weeks together: it shows who has not done what, and who keeps missing a word.`,
  create: t`New class`,
  name: t`Name of the class`,
  names: t`First names`,
  namesHelp: t`Type or paste them: one on each line, between commas, or from a spreadsheet.`,
  alike: t`Names that are alike get a number. An initial tells them apart better.`,
  tooLong: (name: string, most: number) => t`“${name}” is too long. A name can have ${most} characters.`,
  make: t`Make the class`,
  pupils: t`Pupils`,
  size: (count: number) => plural(count, { one: '# pupil', other: '# pupils' }),
  add: t`Add pupils`,
  save: t`Save`,
  rename: t`Rename`,
  renameClass: t`Rename the class`,
  pupilName: t`First name`,
  replace: t`Replace the code`,
  replaceHelp: t`The old card stops working on every device. Their results stay.`,
  remove: t`Remove from the class`,
  removeAsk: (name: string) => t`Remove ${name} from the class?`,
  removeHelp: t`Their name, code and all their results are deleted for good.`,
  delete: t`Delete the class`,
  deleteAsk: (name: string) => t`Delete ${name}?`,
  deleteHelp: t`Its pupils, homework, lessons and all their results are deleted for good.`,
  missing: t`There is no such class`,
  locked: t`This class needs your private link`,
};

const cards = {
  all: t`Print the cards`,
  one: t`Print this card`,
  title: (name: string) => t`Cards for ${name}`,
  help: t`Cut them out, and give each pupil only their own. You can print them again at any time.`,
  how: t`Scan this, or type your code at:`,
  code: t`Code`,
  qr: (name: string) => t`QR code for ${name}`,
};

const term = {
  start: t`Hand out the cards. Then choose Race or Homework beside a list on your teacher’s page.`,
  done: t`Homework done`,
  again: t`Missed again and again`,
  hardest: t`Hardest words this term`,
  missed: t`Missed`,
  missedBy: (missed: number, played: number) => t`missed by ${missed} of ${played}`,
  set: t`Set these as homework`,
};

const spelling = {
  spell: t`Spell it`,
  spellHelp: t`After the last board, pupils type each word from memory.`,
  say: t`Say the words`,
  sayHelp: t`The pupil’s device reads each word aloud. A spoken word has to reach the browser, where a determined pupil could find it.`,
  spelled: t({ message: 'Spelled', context: 'column of counts' }),
  spelledOf: (right: number, tried: number) => t`Spelled ${right} of ${tried} right`,
  spelledBy: (right: number, tried: number) => t`spelled right by ${right} of ${tried}`,
  right: t`Spelled right`,
  wrong: t`Not spelled right`,
  typed: (typed: string) => t`Typed “${typed}”`,
  waiting: t`Not typed yet`,
  need: t`Fewest right first`,
  boards: t`Show the boards`,
  commonest: t`Commonest misspellings`,
  times: (count: number) => `×${number(count)}`,
  untested: t`Solving a board does not show that a pupil can spell the word.`,
  wordSpelled: (phrase: string) => t`${phrase} (spelled)`,
  wordTyped: (phrase: string) => t`${phrase} (typed)`,
};

const guests = {
  flag: t`No card`,
  some: (count: number) => t`Without a card: ${count}`,
  help: t`Someone played without their card. Press their name to say which pupil it was.`,
  which: t`Which pupil is this?`,
  unknown: t`Not chosen`,
};

const homework = {
  change: t`Change title or due date`,
  rules: (picture: string, limit: number) =>
    t`Picture and rules: ${picture}, ${plural(limit, { one: '# miss', other: '# misses' })}`,
  codeHelp: t`Or they type this code on the home page:`,
  classHelp: t`It is on each pupil’s own page. This link also needs the code on their card.`,
};

/** The words of a teacher's classes, and of what their reports say about spelling. */
export const classes = { work, choice, roll, cards, term, spelling, guests, homework };
