export type Import = readonly [from: string, to: string];

/** The two sibling folders at which an import's paths part, unless one side is a loose file. */
function foldersOf([from, to]: Import): Import | undefined {
  const [left, right] = [from.split('/'), to.split('/')];
  const depth = left.findIndex((part, at) => part !== right[at]) + 1;
  if (depth === 0 || depth === left.length || depth === right.length) return undefined;
  return [left.slice(0, depth).join('/'), right.slice(0, depth).join('/')];
}

/**
 * Circles of sibling folders, each as one import for each step. dependency-cruiser's own rule for folders
 * misses a circle that enters a folder by one subfolder and leaves it by another.
 */
export function folderCycles(imports: readonly Import[]): Import[][] {
  const steps = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = foldersOf(each) ?? [];
    if (from && to) steps.set(from, (steps.get(from) ?? new Map()).set(to, each));
  }
  const cycles: Import[][] = [];
  const visited = new Set<string>();
  function walk(folder: string, above: string[], trail: Import[]): void {
    if (above.includes(folder)) cycles.push(trail.slice(above.indexOf(folder)));
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const [next, step] of steps.get(folder) ?? []) walk(next, [...above, folder], [...trail, step]);
  }
  for (const folder of steps.keys()) walk(folder, [], []);
  return cycles;
}
