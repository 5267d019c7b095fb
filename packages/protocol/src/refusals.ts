import { GAME_REFUSALS, languageNamed } from '@hangman/engine';

const number = (value: number) => value.toLocaleString('en');

const RATED = {
  command: 'moves',
  chat: 'messages',
  rate: 'ratings',
  create: 'new games',
  join: 'requests to join',
  seatRequest: 'requests for a seat',
  games: 'requests about your games',
  wrongCode: 'wrong codes',
  review: 'reviews',
  challengeRating: 'ratings',
  upload: 'new lists',
  listWork: 'requests about lists',
  report: 'requests about reports',
  newLearner: 'new classes and learners',
  newKeyring: 'new private links',
  keyring: 'requests about private links',
};

/** What the server turns down, in English: all that the rules do, and its own. */
export const REFUSALS = {
  ...GAME_REFUSALS,

  // Rooms and puzzles
  unknown_room: 'There is no room with that code. It may be mistyped, or have expired.',
  damaged_room: 'This room is damaged and cannot be opened. Please start a new one.',
  unknown_token: 'That token has no seat in this room.',
  unknown_round: 'This room has no finished round with that number.',
  unknown_challenge: 'There is no such challenge. It may have expired.',
  wrong_date: (date: string) => `It is not ${date} anywhere: check the date on your device.`,
  wrong_key: 'That needs the right private key.',
  no_dictionary: (language: string) =>
    `There is no ${languageNamed(language)} dictionary to rate a phrase by.`,

  pairing_off: 'This server does not pair strangers.',

  // Own lists
  uploads_off: 'This server does not take word lists.',
  unknown_list: 'There is no such list. It may have been deleted.',
  'unknown_list.none': 'There is no list to deal from.',
  'no_name.list': 'A list needs a name.',
  duplicate: (phrase: string) => `"${phrase}" is in the list already.`,
  unknown_entry: 'That entry is no longer in the list.',
  last_entry: 'A list needs one entry at least. Delete it instead.',
  'foreign_letter.entries': (count: number, language: string) =>
    `${count === 1 ? 'One entry has' : `${number(count)} entries have`} letters that the ${languageNamed(language)} alphabet lacks.`,
  'too_large.list': (entries: number, characters: number) =>
    `A list can have at most ${number(entries)} entries, and ${number(characters)} characters in all.`,
  'too_large.time': 'That list takes too long to read. Try a smaller one.',
  'too_large.memory': 'That list takes too much memory to read. Try a smaller one.',

  // Homework, reports and keyrings
  unknown_assignment: 'There is no such homework. It may have been deleted.',
  unknown_report: 'There is no such report. It may have been deleted, or have expired.',
  unknown_pupil: 'That pupil is not in the report.',
  unknown_keyring: 'That private link opens nothing. It may be cut short, or have expired.',
  unknown_class: 'There is no such class. It may have been deleted.',
  unknown_learner: 'That code opens nothing. It may be mistyped, or have been replaced.',
  'unknown_learner.replaced': 'Your teacher has made you a new card. Ask for it, and use its code.',
  'unknown_learner.removed':
    'You are no longer in this class. Your teacher removed you, or the class has ended.',
  'unknown_pupil.class': 'That pupil is not in the class.',
  'wrong_key.pupil': 'This is for one class. Use the code on your card.',
  'no_name.class': 'A class needs a name.',
  name_taken: (name: string) => `Someone has started as ${name} already.`,
  'too_large.class': (most: number) => `A class can have at most ${most} pupils.`,
  'full.classes': 'This server has no space for another class.',
  'full.learners': 'This server has no space for another learner.',
  not_homework: 'This room is not homework.',
  homework_unfinished: 'Finish the homework first.',
  nothing_due: 'There are no more words for today.',
  'wrong_key.teacher': 'Only your teacher can delete a pupil.',
  nothing_missed: 'No word was missed, so there is nothing to play again.',
  'too_large.keyring': (items: number, kilobytes: number) =>
    `A private link holds at most ${number(items)} things, and ${kilobytes} kB in all. Delete some first.`,
  'full.assignments': 'This server has no space for more homework.',
  'full.hard_words': 'This server has no space for another set of hard words.',
  'full.pupils': 'This homework has no space for another pupil.',
  'full.keyrings': 'This server has no space for more under private links.',
  'busy.keyring': 'That private link is too busy. Try again in a moment.',

  // Limits
  'too_large.body': (kilobytes: number) =>
    `That is too large: the limit is ${kilobytes < 1024 ? `${kilobytes} kB` : `${kilobytes / 1024} MB`}.`,
  rate_limited: (rate: keyof typeof RATED, seconds: number) =>
    `Too many ${RATED[rate]}: try again in ${seconds} s.`,
  'full.rooms': 'This server has no space for another room.',
  'full.challenges': 'This server has no space for another challenge.',
  'full.lists': 'This server has no space for another list.',
  'full.words': 'This server has no space for more words.',
  'full.connections': 'There are too many connections to this server.',
  'full.address': 'There are too many connections from your address.',
  'full.spectators': 'There are too many spectators in this room.',
  'full.tabs': 'There are too many tabs open on this seat.',
  'busy.room': 'This room is too busy. Try again in a moment.',
  'busy.thinking': 'The server has too much to think about. Try again in a moment.',
  'busy.lists': 'The server is busy with other lists. Try again in a moment.',
  'busy.changed': 'The list has just changed. Try again.',

  // Faults
  'unavailable.database': 'The server cannot reach its database or save to it just now. Try again shortly.',
  'unavailable.health': 'The database cannot be reached or written.',
  'unavailable.newer_room': 'This room needs a newer release than this server runs. Try again shortly.',
  'unavailable.restarting': 'The server is restarting. Try again shortly.',
  internal: 'Something went wrong on the server.',

  // Requests
  unknown_route: 'There is nothing at this address.',
  foreign_origin: 'Other sites may not use this game.',
  bad_request: 'The request cannot be read.',
  'bad_request.json': 'The body is not a JSON object.',
  'bad_request.wrapped': 'Send the file itself as the body, not compressed or in a form.',
  'bad_request.cut_off': 'The file was cut off.',
  /** `why` is the validator's own English. The field is empty where the whole message is at fault. */
  'bad_request.field': (field: string, why: string) =>
    `${field ? `"${field}"` : 'The message'} is not valid: ${why}.`,
};
