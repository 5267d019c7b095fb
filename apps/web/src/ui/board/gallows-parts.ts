/** The six parts of the rules, in their order. */
const BODY = ['head', 'leftArm', 'rightArm', 'torso', 'leftLeg', 'rightLeg'] as const;

/** With more than six misses, the first ones build the gallows, from its last piece backwards. */
const FRAME = ['base', 'post', 'beam', 'brace', 'rope'] as const;

/** With more than eleven, these get a miss of their own. Until then each comes with the part named. */
const DETAILS = [
  ['leftShoe', 'leftLeg'],
  ['rightShoe', 'rightLeg'],
  ['leftHand', 'leftArm'],
  ['rightHand', 'rightArm'],
  ['bow', 'torso'],
  ['hair', 'head'],
  ['leftEar', 'head'],
  ['rightEar', 'head'],
  ['cheeks', 'head'],
  ['brows', 'head'],
  ['nose', 'head'],
  ['leftEye', 'head'],
  ['rightEye', 'head'],
  ['mouth', 'head'],
] as const;

export type Part = (typeof BODY)[number] | (typeof FRAME)[number] | (typeof DETAILS)[number][0];

/** The miss that draws each part, in drawing order. A part at 0 is there from the start. */
export function scheduleFor(limit: number): Map<Part, number> {
  const building = Math.min(Math.max(limit - BODY.length, 0), FRAME.length);
  const detailing = Math.max(limit - BODY.length - FRAME.length, 0);
  const schedule = new Map<Part, number>();
  for (const [index, part] of FRAME.entries()) {
    schedule.set(part, Math.max(index + 1 - (FRAME.length - building), 0));
  }
  for (const [index, part] of BODY.entries()) {
    schedule.set(part, building + Math.ceil(((index + 1) * Math.min(limit, BODY.length)) / BODY.length));
  }
  for (const [index, [part, owner]] of DETAILS.entries()) {
    const own = FRAME.length + BODY.length + index + 1;
    schedule.set(part, index < detailing ? own : (schedule.get(owner) ?? 0));
  }
  return schedule;
}

/** The parts worth naming that a miss adds: a head, and not also its ears. */
export function partsOf(miss: number, limit: number): Part[] {
  const added = [...scheduleFor(limit)].filter(([, at]) => at === miss).map(([part]) => part);
  const body = added.filter((part) => BODY.some((each) => each === part));
  return body.length > 0 ? body : added;
}
