import { LIMITS } from '../common/limits.ts';
import { judgingOf } from '../round/judging.ts';
import type { Role } from '../stored/seat.ts';
import type { Settings } from '../stored/settings.ts';

// Which settings go together. The engine refuses by these rules, and a form keeps to them.

/** Settings, with what else the rules ask about: a new room's creator, or how many suspects a room has. */
export type Proposal = Omit<Settings, 'list'> & { role?: Role; seated?: number };

export const mostSuspects = ({ race }: Pick<Settings, 'race'>) => (race ? LIMITS.racers : LIMITS.suspects);

interface Rule {
  isBroken(proposal: Proposal): boolean;
  /** Changes that each mend it, the mildest first. */
  remedies(proposal: Proposal): Partial<Proposal>[];
}

const RULES = {
  onePhraseInRace: {
    isBroken: (proposal) => proposal.race && judgingOf(proposal).mayDodge,
    remedies: () => [{ judge: 'file' }, { race: false }],
  },
  fewEnoughSeats: {
    isBroken: (proposal) => proposal.suspects > mostSuspects(proposal),
    remedies: (proposal) => [{ suspects: mostSuspects(proposal) }],
  },
  seatForEachSuspect: {
    isBroken: ({ suspects, seated = 0 }) => suspects < seated,
    remedies: () => [],
  },
  seatForJudge: {
    isBroken: (proposal) => proposal.role === 'judge' && !judgingOf(proposal).hasSeat,
    remedies: () => [{ judge: 'human' }, { role: 'suspect' }],
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

export const brokenRule = (proposal: Proposal) =>
  (Object.keys(RULES) as RuleName[]).find((name) => RULES[name].isBroken(proposal));

/** A change, with whatever else must give way to it. Nothing, if it cannot be made. */
export function fitted<Change extends Partial<Proposal>>(
  before: Proposal,
  change: Change,
): Change | undefined {
  const proposal = { ...before, ...change };
  const broken = brokenRule(proposal);
  if (!broken) return change;
  const rule: Rule = RULES[broken];
  const remedy = rule.remedies(proposal).find((each) => Object.keys(each).every((key) => !(key in change)));
  return remedy && fitted(before, { ...change, ...remedy });
}

/** The settings that mean something only beside others. */
const CONDITIONS = {
  cunning: (settings) => judgingOf(settings).mayDodge,
  order: (settings) => !judgingOf(settings).mayDodge,
  pictureClue: (settings) => !judgingOf(settings).mayDodge,
  swap: (settings) => judgingOf(settings).hasSeat,
  race: ({ suspects }) => suspects > 1,
  teams: ({ race }) => race,
  speed: ({ race }) => race,
  dealtNames: ({ classroom }) => classroom,
} satisfies { [Key in keyof Settings]?: (settings: Proposal) => boolean };

/** Whether a setting is worth asking about. */
export const applies = (key: keyof typeof CONDITIONS, settings: Proposal) => CONDITIONS[key](settings);
