import { ph, plural, selectOrdinal, t } from '@lingui/core/macro';
import { listed, number } from './grammar.ts';

const teams = {
  title: t`Teams`,
  averages: t`Teams, by their members’ average points`,
  name: (team: number) => t`Team ${team}`,
  note: (team: number) => t`team ${team}`,
  own: (team: number) => t`You are in team ${team}.`,
  average: (points: number) => t`average ${ph({ points: number(points) })}`,
  of: (name: string) => t`${name}’s team`,
  deal: t`Deal the teams anew`,
  fixed: t`Teams can change between rounds.`,
  winners: (winning: number[]) => {
    const teams = listed(winning.map(String));
    return winning.length > 1 ? t`Teams ${teams} share the win!` : t`Team ${ph({ team: teams })} wins!`;
  },
};

/** The words of a race. They load with the room, and stay out of the home page's script. */
export const racing = {
  yourMove: t`Your own board: pick a letter.`,
  finishedCount: (finished: number, all: number) => t`${finished} of ${all} finished`,
  finishedInShort: (finished: number, all: number) => `${finished}/${all}`,
  finished: { won: t`You solved it!`, lost: t`You are out of misses.` },
  waitingFor: (players: string[]) => {
    const [names, count] = [listed(players), players.length];
    return count > 2
      ? t`Waiting for ${plural(count, { one: '# player', other: '# players' })} to finish.`
      : plural(count, { one: `Waiting for ${names} to finish.`, other: `Waiting for ${names} to finish.` });
  },
  mayFinish: t`You can still finish the word, for no points.`,
  finishedWord: t`You finished the word!`,
  keysOff: t`Your keys are off until the round ends for everyone.`,
  keysAndChatOff: t`Your keys and chat are off until the round ends, so that nobody is told the phrase.`,
  field: t`Everyone’s progress`,
  progress: (open: number, blanks: number, missesLeft: number) =>
    t`${open} of ${plural(blanks, { one: '# letter', other: '# letters' })}, ${plural(missesLeft, { one: '# miss', other: '# misses' })} left`,
  opened: (open: number, blanks: number) =>
    t`${open} of ${plural(blanks, { one: '# letter', other: '# letters' })}`,
  outcomes: { won: t`solved`, lost: t`not solved` },
  standing: (solved: number, out: number, guessing: number) =>
    t`${solved} solved, ${out} out of misses, ${guessing} still guessing.`,
  furthest: (name: string, open: number, blanks: number) =>
    t`${name} is furthest on, with ${open} of ${plural(blanks, { one: '# letter', other: '# letters' })}.`,
  end: t`End the round`,
  endAsk: t`End the round now?`,
  endHelp: t`Whoever has not solved it yet gets no points for it.`,
  unsolved: t`Not this time.`,
  solvedBy: (solved: number, all: number) =>
    solved === 0 ? t`Nobody solved it.` : t`${solved} of ${all} solved it!`,
  earned: (points: number) => t`You earned ${plural(points, { one: '# point', other: '# points' })}`,
  place: (place: number, all: number) =>
    t`You are ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${all}`,
  teamPlace: (team: number, place: number) =>
    t`Team ${team} is ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })}`,
  teams,
};
