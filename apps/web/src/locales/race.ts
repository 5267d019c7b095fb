import { counted, listed, number, ordinal } from './grammar.ts';

const teams = {
  title: 'Teams',
  averages: 'Teams, by their members’ average points',
  name: (team: number) => `Team ${team}`,
  note: (team: number) => `team ${team}`,
  own: (team: number) => `You are in team ${team}.`,
  average: (points: number) => `average ${number(points)}`,
  of: (name: string) => `${name}’s team`,
  deal: 'Deal the teams anew',
  fixed: 'Teams can change between rounds.',
  winners: (winning: number[]) =>
    winning.length > 1 ? `Teams ${listed(winning.map(String))} share the win!` : `Team ${winning[0]} wins!`,
};

/** The words of a race. They load with the room, and stay out of the home page's script. */
export const racing = {
  yourMove: 'Your own board: pick a letter.',
  finishedCount: (finished: number, all: number) => `${number(finished)} of ${number(all)} finished`,
  finishedInShort: (finished: number, all: number) => `${finished}/${all}`,
  finished: { won: 'You solved it!', lost: 'You are out of misses.' },
  waitingFor: (names: string[]) =>
    `Waiting for ${names.length > 2 ? counted(names.length, 'player') : listed(names)} to finish.`,
  keysOff: 'Your keys are off until the round ends for everyone.',
  keysAndChatOff: 'Your keys and chat are off until the round ends, so that nobody is told the phrase.',
  field: 'Everyone’s progress',
  progress: (open: number, blanks: number, missesLeft: number) =>
    `${open} of ${counted(blanks, 'letter')}, ${counted(missesLeft, 'miss', 'misses')} left`,
  opened: (open: number, blanks: number) => `${open} of ${counted(blanks, 'letter')}`,
  outcomes: { won: 'solved', lost: 'not solved' },
  standing: (solved: number, out: number, guessing: number) =>
    `${number(solved)} solved, ${number(out)} out of misses, ${number(guessing)} still guessing.`,
  furthest: (name: string, open: number, blanks: number) =>
    `${name} is furthest on, with ${open} of ${counted(blanks, 'letter')}.`,
  end: 'End the round',
  endAsk: 'End the round now?',
  endHelp: 'Whoever has not solved it yet gets no points for it.',
  unsolved: 'Not this time.',
  solvedBy: (solved: number, all: number) =>
    solved === 0 ? 'Nobody solved it.' : `${number(solved)} of ${number(all)} solved it!`,
  earned: (points: number) => `You earned ${counted(points, 'point')}`,
  place: (place: number, all: number) => `You are ${ordinal(place)} of ${number(all)}`,
  teamPlace: (team: number, place: number) => `Team ${team} is ${ordinal(place)}`,
  teams,
};
