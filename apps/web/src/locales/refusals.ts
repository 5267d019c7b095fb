import type { REFUSALS } from '@hangman/protocol';
import { ph, plural, select, t } from '@lingui/core/macro';
import { number, series } from './grammar.ts';
import { alphabetName, languageName } from './names.ts';
import { sentences } from './sentences.ts';

/** A `select` takes only one-word keys. */
const keyOf = (field: string) => (field === "list's name" ? 'list' : field);

/** What the rules and the server turn down. A few are worded for what the page offers next. */
export const refusals = {
  // Typed text
  control_character: (given) => {
    const field = keyOf(given);
    return t`A ${select(field, { name: 'name', phrase: 'phrase', clue: 'clue', category: 'category', guess: 'guess', message: 'message', list: 'list’s name', other: 'text' })} may not contain control characters.`;
  },
  too_long: (given, limit) => {
    const field = keyOf(given);
    return t`A ${select(field, { name: 'name', phrase: 'phrase', clue: 'clue', category: 'category', guess: 'guess', message: 'message', list: 'list’s name', other: 'text' })} can have at most ${plural(limit, { one: '# character', other: '# characters' })}.`;
  },
  filtered: (given) => {
    const field = keyOf(given);
    return t`The family filter does not allow that ${select(field, { name: 'name', phrase: 'phrase', clue: 'clue', category: 'category', guess: 'guess', message: 'message', list: 'list’s name', other: 'text' })}.`;
  },
  foreign_letter: (code, letter, otherCode) => {
    const language = alphabetName(code);
    return otherCode
      ? t`The ${language} alphabet has no letter ${letter}; ${ph({ other: languageName(otherCode) })} has it.`
      : t`The ${language} alphabet has no letter ${letter}.`;
  },
  underscore: t`A phrase may not contain an underscore (_).`,
  no_letters: t`A phrase needs at least one letter.`,
  no_name: t`A name is needed.`,
  no_clue: t`Type a clue first.`,
  clue_has_phrase: t`Everyone sees the clue, so it may not contain the phrase.`,
  too_many_clues: (most) =>
    t`A round can have at most ${plural(most, { one: '# further clue', other: '# further clues' })}.`,
  no_message: t`Type a message first.`,
  chat_has_phrase: t`That message was held back: it contains the phrase.`,
  chat_held: t`You have finished, so your messages wait until the round is over for everyone.`,
  chat_off: t`The host has switched chat off.`,

  // Lists
  unknown_language: (given) => t`There is no language "${given}".`,
  nothing_playable: (language) =>
    t`Nothing in this list can be played in ${ph({ language: languageName(language) })}.`,
  no_such_length: (length, lengths) =>
    t`No entry has a length of ${length}: the lengths in this list are ${ph({ lengths: series(lengths.map(String)) })}.`,
  no_such_difficulty: (band) =>
    t`No ${select(band, { easy: 'easy', medium: 'medium', hard: 'hard', other: 'brutal' })} entry was found: choose another difficulty, length or list.`,
  no_list_in_language: (language) =>
    t`There is no ${ph({ language: languageName(language) })} list to draw from. Type a phrase, or have the host choose a list.`,
  too_few_alike: (needed, most) =>
    t`This list has too few entries of one shape for a judge that dodges: it needs ${needed} with the same blanks, and has ${most}.`,

  // Moves
  not_a_letter: t`A guess must be a single letter.`,
  'already_tried.letter': (letter) => t`The letter ${letter} has already been tried.`,
  'already_tried.phrase': t`That phrase has already been tried.`,
  wrong_length: (letters, guessed) =>
    t`The phrase has ${plural(letters, { one: '# letter', other: '# letters' })}, and that guess has ${guessed}.`,
  contradicts_board: t`That guess does not fit the letters on the board.`,
  'no_hint.last_miss': t`A hint costs a miss, and this is the last one.`,
  'no_hint.last_blank': t`There is no hint for the last blank.`,
  'no_hint.off': t`Hints are off in this room.`,
  nothing_to_finish: t`Only a racer who is out of misses has a word to finish.`,
  nothing_to_forgive: t`There is no miss to forgive.`,
  too_many_moves: t`This round has gone on too long to forgive another miss.`,
  spelling_round: t`This word has no board: spell the whole of it.`,
  no_spelling: t`There is no word to spell now.`,
  no_mystery: t`The verdict has been given.`,
  no_votes: t`Nobody has voted yet.`,

  // Not now
  no_phrase_yet: t`The judge has not chosen a phrase yet.`,
  phrase_set: t`This round already has its phrase.`,
  judge_present: t`The judge is still choosing.`,
  guessing_begun: t`The guessing has begun, so the phrase stands.`,
  not_your_turn: t`It is not your turn.`,
  next_round: t`You play from the next round.`,
  round_over: t`The round is over.`,
  'round_over.too_late': t`Your move did not arrive in time, so it was not played.`,
  'round_over.for_you': t`You have finished this round.`,
  round_running: t`The round is not over yet.`,
  'round_running.seats': t`You can change seats once the round is over.`,
  'round_running.setting': t`That setting can change between rounds only.`,
  'round_running.teams': t`Teams can change between rounds only.`,
  wrong_round: () => t`The room has moved on to another round.`,
  one_round: t`This puzzle has one round and one player.`,
  no_race: t`Only a race can be ended early. Skip the round instead.`,
  homework: t`Homework is played as the teacher set it.`,
  homework_done: t`That was the last word of the homework.`,

  // Seats and settings
  not_host: t`Only the host can do that.`,
  not_judge: t`Only the judge can do that.`,
  'not_judge.nor_host': t`Only the judge or the host can do that.`,
  not_suspect: t`Only a suspect can do that.`,
  not_your_phrase: t`Only the judge who set the phrase can give a clue.`,
  'not_your_phrase.take_back': t`Only the judge who set the phrase can take it back.`,
  spectator: t`Take a seat to do that.`,
  unseated: t`You no longer have a seat in this room.`,
  locked: t`The host has locked this room, but you can watch.`,
  no_free_seat: t`No seat is free.`,
  'no_free_seat.role': () => t`That seat is taken.`,
  'no_free_seat.other': t`No other seat is free.`,
  no_more_seats: (most) =>
    t`This room cannot have more than ${plural(most, { one: '# suspect', other: '# suspects' })}.`,
  paired: t`That is not a part of Play anyone.`,
  not_a_choice: t`Pick one of the words that are offered.`,
  'no_rematch.alone': t`Your partner is no longer playing.`,
  'no_rematch.asked': t`You have already asked for a rematch.`,
  pairing_off: t`This server does not pair strangers.`,
  no_guests: t`This game is for one player.`,
  too_many_requests: t`The host has had many requests for a seat. Try again in a few minutes.`,
  no_request: t`That request for a seat has been answered or withdrawn.`,
  no_judge_seat: () => t`This judge leaves no seat for a human one.`,
  race_judge: t`A race needs one phrase for everyone, so its judge cannot be one that dodges.`,
  'bad_request.suspects': (most) =>
    t`Only a race can have more than ${plural(most, { one: '# suspect', other: '# suspects' })}.`,
  no_teams: t`This room has no teams.`,
  no_such_team: (teams) => t`The teams are numbered from 1 to ${teams}.`,
  no_watchers: t`This room is closed to watchers.`,
  seats_taken: (seated) =>
    t`${plural(seated, { one: '# suspect is', other: '# suspects are' })} seated: remove some first.`,
  suspect_present: t`The computer plays only when there is no other suspect.`,
  unknown_player: t`That player has left the room.`,
  creator_stays: t`The player who made the room cannot be removed.`,
  fixed_setting: t`That setting cannot change in this room.`,

  // Rooms and puzzles
  unknown_room: t`There is no room with that code. It may be mistyped, or have expired.`,
  damaged_room: t`This room is damaged and cannot be opened. Please start a new one.`,
  unknown_token: t`That token has no seat in this room.`,
  unknown_round: t`This room has no finished round with that number.`,
  unknown_challenge: t`There is no such challenge. It may have expired.`,
  wrong_date: (date) => t`It is not ${date} anywhere: check the date on your device.`,
  wrong_key: t`That needs the right private key.`,
  no_dictionary: (language) =>
    t`There is no ${ph({ language: languageName(language) })} dictionary to rate a phrase by.`,

  // Own lists
  uploads_off: t`This server does not take word lists.`,
  unknown_list: t`There is no such list. It may have been deleted.`,
  'unknown_list.none': t`There is no list to deal from.`,
  'no_name.list': t`A list needs a name.`,
  duplicate: (phrase) => t`"${phrase}" is in the list already.`,
  unknown_entry: t`That entry is no longer in the list.`,
  last_entry: t`A list needs one entry at least. Delete it instead.`,
  'foreign_letter.entries': (count, code) =>
    t`${plural(count, { one: 'One entry has', other: '# entries have' })} letters that the ${ph({ language: alphabetName(code) })} alphabet lacks.`,
  'too_large.list': (entries, characters) =>
    t`A list can have at most ${plural(entries, { one: '# entry', other: '# entries' })}, and ${plural(characters, { one: '# character', other: '# characters' })} in all.`,
  'too_large.time': t`That list takes too long to read. Try a smaller one.`,
  'too_large.memory': t`That list takes too much memory to read. Try a smaller one.`,

  // Homework, reports and keyrings
  unknown_assignment: t`There is no such homework. It may have been deleted.`,
  unknown_report: t`There is no such report. It may have been deleted, or have expired.`,
  unknown_pupil: t`That pupil is not in the report.`,
  unknown_keyring: t`That private link opens nothing. It may be cut short, or have expired.`,
  unknown_class: t`There is no such class. It may have been deleted.`,
  unknown_learner: t`That code opens nothing. Check it against your card, or ask your teacher for a new one.`,
  'unknown_learner.replaced': t`Your teacher has made you a new card. Ask for it, and use its code.`,
  'unknown_learner.removed': t`You are no longer in this class. Your teacher removed you, or the class has ended.`,
  'unknown_pupil.class': t`That pupil is not in the class.`,
  'wrong_key.pupil': t`This is for one class. Use the code on your card.`,
  'no_name.class': t`A class needs a name.`,
  name_taken: (name) => t`Someone has started as ${name} already.`,
  'too_large.class': (most) => t`The most pupils that a class can have is ${most}.`,
  'full.classes': t`This server has no space for another class.`,
  'full.learners': t`This server has no space for another learner.`,
  not_homework: t`This room is not homework.`,
  homework_unfinished: t`Finish the homework first.`,
  nothing_due: t`There are no more words for today.`,
  'wrong_key.teacher': t`Only your teacher can delete a pupil.`,
  nothing_missed: t`No word was missed, so there is nothing to play again.`,
  'too_large.keyring': (items, kilobytes) =>
    t`A private link holds at most ${plural(items, { one: '# thing', other: '# things' })}, and ${kilobytes} kB in all. Delete some first.`,
  'full.assignments': t`This server has no space for more homework.`,
  'full.hard_words': t`This server has no space for another set of hard words.`,
  'full.pupils': t`This homework has no space for another pupil.`,
  'full.keyrings': t`This server has no space for more under private links.`,
  'busy.keyring': t`That private link is too busy. Try again in a moment.`,

  // Limits
  'too_large.body': (kilobytes) =>
    kilobytes < 1024
      ? t`That is too large: the limit is ${kilobytes} kB.`
      : t`That is too large: the limit is ${ph({ megabytes: number(kilobytes / 1024) })} MB.`,
  rate_limited: (rate, seconds) =>
    t`Too many ${select(rate, { command: 'moves', chat: 'messages', create: 'new games', seatRequest: 'requests for a seat', wrongCode: 'wrong codes', upload: 'new lists', other: 'requests' })}: try again in ${seconds} s.`,
  'full.rooms': t`This server has no space for another room.`,
  'full.challenges': t`This server has no space for another challenge.`,
  'full.lists': t`This server has no space for another list.`,
  'full.words': t`This server has no space for more words.`,
  'full.connections': t`There are too many connections to this server.`,
  'full.address': t`There are too many connections from your address.`,
  'full.spectators': t`There are too many spectators in this room.`,
  'full.tabs': t`There are too many tabs open on this seat.`,
  'busy.room': t`This room is too busy. Try again in a moment.`,
  'busy.thinking': t`The server has too much to think about. Try again in a moment.`,
  'busy.lists': t`The server is busy with other lists. Try again in a moment.`,
  'busy.changed': t`The list has just changed. Try again.`,

  // Faults
  'unavailable.database': t`The server cannot reach its database or save to it just now. Try again shortly.`,
  'unavailable.health': t`The database cannot be reached or written.`,
  'unavailable.newer_room': t`This room needs a newer release than this server runs. Try again shortly.`,
  'unavailable.restarting': t`The server is restarting. Try again shortly.`,
  internal: t`Something went wrong on the server. Please try again.`,

  // Requests
  unknown_route: t`There is nothing at this address.`,
  foreign_origin: t`Other sites may not use this game.`,
  bad_request: t`The request cannot be read.`,
  'bad_request.json': t`The body is not a JSON object.`,
  'bad_request.wrapped': t`Send the file itself as the body, not compressed or in a form.`,
  'bad_request.cut_off': t`The file was cut off.`,
  'bad_request.field': (field) =>
    field ? t`The request cannot be read: "${field}" is not valid.` : t`The request cannot be read.`,
} satisfies typeof REFUSALS;

Object.assign(sentences, refusals);
