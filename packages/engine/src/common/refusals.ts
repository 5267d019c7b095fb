import { findLanguage } from './languages/languages.ts';
import { speaking } from './wording.ts';

/** What a piece of typed text is for. The game uses the named ones; a caller may give its own. */
export type Field =
  'name' | 'phrase' | 'clue' | 'category' | 'guess' | 'message' | "list's name" | 'board' | (string & {});

export const languageNamed = (code: string) => findLanguage(code)?.name ?? code;

/** What the rules turn down, in English. A language is given by its code. */
export const GAME_REFUSALS = {
  // Typed text
  control_character: (field: Field) => `A ${field} may not contain control characters.`,
  too_long: (field: Field, limit: number) => `A ${field} can have at most ${limit} characters.`,
  filtered: (field: Field) => `The family filter does not allow that ${field}.`,
  foreign_letter: (language: string, letter: string, other?: string) =>
    `The ${languageNamed(language)} alphabet has no letter ${letter}${other ? `; ${languageNamed(other)} has it` : ''}.`,
  underscore: 'A phrase may not contain an underscore (_).',
  no_letters: 'A phrase needs at least one letter.',
  no_name: 'A name is needed.',
  no_clue: 'Type a clue first.',
  clue_has_phrase: 'Everyone sees the clue, so it may not contain the phrase.',
  too_many_clues: (most: number) => `A round can have at most ${most} further clues.`,
  no_message: 'Type a message first.',
  chat_has_phrase: 'That message was held back: it contains the phrase.',
  chat_held: 'You have finished, so your messages wait until the round is over for everyone.',
  chat_off: 'The host has switched chat off.',

  // Lists
  unknown_language: (given: string, examples: string[]) =>
    `There is no language "${given}": give the code of one that has an alphabet, such as ${examples.join(', ')}.`,
  nothing_playable: (language: string) => `Nothing in this list can be played in ${languageNamed(language)}.`,
  no_such_length: (length: number, lengths: number[]) =>
    `No entry has a length of ${length}: the lengths in this list are ${lengths.join(', ')}.`,
  no_such_difficulty: (band: 'easy' | 'medium' | 'hard' | 'brutal') =>
    `No ${band} entry was found: choose another difficulty, length or list.`,
  no_list_in_language: (language: string) =>
    `There is no ${languageNamed(language)} list to draw from. Type a phrase, or have the host choose a list.`,
  too_few_alike: (needed: number, most: number) =>
    `This list has too few entries of one shape for a judge that dodges: it needs ${needed} with the same blanks, and has ${most}.`,

  // Moves
  not_a_letter: 'A guess must be a single letter.',
  'already_tried.letter': (letter: string) => `The letter ${letter} has already been tried.`,
  'already_tried.phrase': 'That phrase has already been tried.',
  wrong_length: (letters: number, guessed: number) =>
    `The phrase has ${letters} ${letters === 1 ? 'letter' : 'letters'}, and that guess has ${guessed}.`,
  contradicts_board: 'That guess does not fit the letters on the board.',
  'no_hint.last_miss': 'A hint costs a miss, and this is the last one.',
  'no_hint.last_blank': 'There is no hint for the last blank.',
  'no_hint.off': 'Hints are off in this room.',
  nothing_to_finish: 'Only a racer who is out of misses has a word to finish.',
  nothing_to_forgive: 'There is no miss to forgive.',
  too_many_moves: 'This round has gone on too long to forgive another miss.',
  spelling_round: 'This word has no board: spell the whole of it.',
  no_spelling: 'There is no word to spell now.',
  no_mystery: 'There is no mystery to solve.',
  no_votes: 'Nobody has voted yet.',

  // Not now
  no_phrase_yet: 'The judge has not chosen a phrase yet.',
  phrase_set: 'This round already has its phrase.',
  judge_present: 'The judge is still choosing.',
  guessing_begun: 'The guessing has begun, so the phrase stands.',
  not_your_turn: 'It is not your turn.',
  next_round: 'You play from the next round.',
  round_over: 'The round is over.',
  'round_over.too_late': 'Your move did not arrive in time, so it was not played.',
  'round_over.for_you': 'You have finished this round.',
  round_running: 'The round is not over yet.',
  'round_running.seats': 'You can change seats once the round is over.',
  'round_running.setting': 'That setting can change between rounds only.',
  'round_running.teams': 'Teams can change between rounds only.',
  wrong_round: (meant: number, current: number) =>
    `That was meant for round ${meant}; this is round ${current}.`,
  one_round: 'This puzzle has one round and one player.',
  no_race: 'Only a race can be ended early. Skip the round instead.',
  paired: 'That is not a part of Play anyone.',
  not_a_choice: 'Pick one of the words that are offered.',
  'no_rematch.alone': 'Your partner is no longer playing.',
  'no_rematch.asked': 'You have already asked for a rematch.',
  homework: 'Homework is played as the teacher set it.',
  homework_done: 'That was the last word of the homework.',

  // Seats and settings
  not_host: 'Only the host can do that.',
  not_judge: 'Only the judge can do that.',
  'not_judge.nor_host': 'Only the judge or the host can do that.',
  not_suspect: 'Only a suspect can do that.',
  not_your_phrase: 'Only the judge who set the phrase can give a clue.',
  'not_your_phrase.take_back': 'Only the judge who set the phrase can take it back.',
  spectator: 'A spectator can only watch.',
  unseated: 'You no longer have a seat in this room.',
  locked: 'The host has locked this room.',
  no_free_seat: 'No seat is free.',
  'no_free_seat.role': (role: 'judge' | 'suspect' | 'spectator') => `No ${role}'s seat is free.`,
  'no_free_seat.other': 'No other seat is free.',
  no_more_seats: (most: number) => `This room cannot have more than ${most} suspects.`,
  no_guests: 'This game is for one player.',
  too_many_requests: 'The host has had many requests for a seat. Try again in a few minutes.',
  no_request: 'That request for a seat has been answered or withdrawn.',
  no_judge_seat: (judge: string) => `The ${judge} judge leaves no seat for a human one.`,
  race_judge: 'A race needs one phrase for everyone, so its judge cannot be one that dodges.',
  'bad_request.suspects': (most: number) => `Only a race can have more than ${most} suspects.`,
  no_teams: 'This room has no teams.',
  no_such_team: (teams: number) => `The teams are numbered from 1 to ${teams}.`,
  no_watchers: 'This room is closed to watchers.',
  seats_taken: (seated: number) => `${seated} suspects are seated: remove some first.`,
  suspect_present: 'The computer plays only when there is no other suspect.',
  unknown_player: 'That player is not in the room.',
  creator_stays: 'The player who made the room cannot be removed.',
  fixed_setting: 'That setting cannot change in this room.',
};

export const { problem, refusal, rejection } = speaking(GAME_REFUSALS);
