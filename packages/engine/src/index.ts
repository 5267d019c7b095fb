export { digest } from './common/digest.ts';
export { CORE_LANGUAGES } from './common/languages/core.ts';
export { SCRIPTS } from './common/languages/derived.ts';
export type { Language } from './common/languages/language.ts';
export { findLanguage, LANGUAGES } from './common/languages/languages.ts';
export { DEFAULT_MISSES, LIMITS } from './common/limits.ts';
export { COLOURS, dealtName, EMBLEMS, type Look, lookOf } from './common/looks.ts';
export { type Random, seededRandom } from './common/random.ts';
export { type Field, GAME_REFUSALS, languageNamed, problem, rejection } from './common/refusals.ts';
export {
  accept,
  type Problem,
  plainProblem,
  Refusal,
  type Result,
  reject,
  type Sentence,
  unwrap,
} from './common/result.ts';
export { readText, showsSomething, tidy } from './common/text.ts';
export { isSentence, sentenceOf, speaking, type Wording, word } from './common/wording.ts';
export {
  type Accents,
  type Alphabet,
  alphabetOf,
  alsoOpenedBy,
  codesLike,
  upperCase,
} from './letters/alphabet.ts';
export { distinctName, nameKey, readName } from './letters/names.ts';
export { foreignLetter, givesAway, identityOf, readClue, readLetter, readPhrase } from './letters/phrase.ts';
export { isSpelled } from './letters/spelled.ts';
export { answerOf, boardOf, type Cell, lettersOf, spell } from './letters/spelling.ts';
export { type Deck, deal, dealRising, newDeck, type Order } from './lists/deck.ts';
export { DAILY_LANGUAGES, everydayListOf } from './lists/everyday.ts';
export {
  clueOf,
  type Entry,
  inCategory,
  type ListBands,
  lengthsOf,
  poolOf,
  type WordList,
} from './lists/list.ts';
export {
  LEVELS,
  type Level,
  type ListPart,
  type Meaning,
  PICTURE_CATEGORIES,
  type PictureCategory,
  pictureListId,
  type Topic,
  vocabularyListId,
} from './lists/meanings.ts';
export { checkChatIsOn, hearersOf, readChat } from './room/chat.ts';
export { readEntry } from './room/dealing.ts';
export { awaitsSpelling } from './room/drill.ts';
export { gameView } from './room/game-view.ts';
export { onlyMovers } from './room/guessing/movers.ts';
export { type GuessingName, guessingNameOf } from './room/guessing/ways.ts';
export {
  lastOpenRound,
  type RoundRecord,
  recordWithout,
  roundAsPlayedBy,
  roundEnded,
  withOwnResults,
} from './room/history.ts';
export { keepingOf } from './room/keeping.ts';
export { isMatchOver } from './room/match.ts';
export type { Keeping } from './room/modes/mode.ts';
export { isLesson, modeOf, takesWatchers } from './room/modes/modes.ts';
export { pairedSettings } from './room/pairing.ts';
export { withoutRemoved } from './room/results/shown.ts';
export { type NumberedTry, numberTries, rankTries } from './room/results/tries.ts';
export {
  actingSeat,
  applyCommand,
  applyTimers,
  askForSeat,
  createRoom,
  forgetPlayer,
  joinRoom,
  pairWith,
  type RoomPlan,
  sendOn,
  UNSEATED,
  unpair,
  withdrawRequest,
} from './room/room.ts';
export { freeSeats, type Newcomer } from './room/seating.ts';
export type { Action, ActionType, Command } from './room/state/command.ts';
export { rulesOf } from './room/state/phases.ts';
export { type Attendance, withAttendance } from './room/state/presence.ts';
export { lastCommandOf, RECENT_COMMANDS } from './room/state/retries.ts';
export { CREATOR, isHostOrCreator, nameOf, seatOf } from './room/state/seats.ts';
export { checkManners, type DodgeQuestion, type GuessQuestion, type World } from './room/state/world.ts';
export { wakeAt } from './room/timers.ts';
export { type ViewParts, viewPartsOf, viewsOf } from './room/view.ts';
export type {
  FinishedRoundView,
  GameView,
  ListPlace,
  PlayerView,
  Progress,
  PuzzleView,
  ResultView,
  RoundView,
  RunView,
  View,
} from './room/view-shape.ts';
export { type DodgeAnswer, dodge, playThought } from './round/dodging.ts';
export { type JudgeName, judgingOf } from './round/judging.ts';
export { checkAttempt, forgive, play } from './round/moves.ts';
export {
  type Attempt,
  alphabetFor,
  blanksOf,
  costOf,
  lettersLeft,
  type Move,
  type Round,
  type RoundRules,
  type Standing,
  standingOf,
  startRound,
} from './round/round.ts';
export { applies, brokenRule, fitted, mostSuspects } from './settings/rules.ts';
export { GUESSING_SETTINGS, isAmong, SETTING_VALUES, type Values, valuesOf } from './settings/values.ts';
export { dealtListOf } from './stored/dealt-list.ts';
export { ROOM_FORMAT, type Room, type Source } from './stored/room.ts';
export type { Band, Outcome } from './stored/round.ts';
export type { ComputerLevel, Role, Seat, SeatRole } from './stored/seat.ts';
export { sequenceOf } from './stored/sequence.ts';
export {
  CLASS_SETTINGS,
  DEFAULT_SETTINGS,
  listIdOf,
  mayDodge,
  type Settings,
  settingsFrom,
} from './stored/settings.ts';
export { type RoomDocument, upgradeRoom } from './stored/upgrade.ts';
