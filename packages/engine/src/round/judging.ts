/** A kind of judge: who chooses the phrase, and whether it may change. */
export interface Judging {
  /** A person chooses, from the judge's seat. Otherwise there is no such seat, and the server deals. */
  hasSeat: boolean;
  /** It may swap the phrase for another that fits every answer so far. */
  mayDodge: boolean;
  /** It dodges in half of its rounds, and the suspects say afterwards which it was. */
  mystery: boolean;
  /** The id of the list that it deals from where none is named. */
  usualList: string;
  /** Whether a list in the room's language takes the place of that one. */
  followsLanguage: boolean;
}

const human: Judging = {
  hasSeat: true,
  mayDodge: false,
  mystery: false,
  usualList: 'phrases',
  followsLanguage: true,
};
const file: Judging = { ...human, hasSeat: false, followsLanguage: false };
const clever: Judging = { ...human, hasSeat: false, mayDodge: true, usualList: 'dictionary' };
const mystery: Judging = { ...clever, mystery: true };

const JUDGES = { human, file, clever, mystery };

export type JudgeName = keyof typeof JUDGES;

export const JUDGE_NAMES = Object.keys(JUDGES) as JudgeName[];

export const judgingOf = ({ judge }: { judge: JudgeName }): Judging => JUDGES[judge];
