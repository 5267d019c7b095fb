import { cruise, type ICruiseResult } from 'dependency-cruiser';
import { folderCycles, type Import } from './folder-cycles.ts';
import { RULES } from './rules.ts';

export interface Fault {
  rule: string;
  why: string;
  /** The imports at fault, each as `a.ts → b.ts`. */
  imports: string[];
}

const isSource = (file: string) => /^(apps|packages)\/[^/]+\/src\//.test(file);

/** Every import of a checkout that makes a cycle or goes against the layers. */
export async function importFaults(checkout: string): Promise<Fault[]> {
  const { output } = await cruise(
    ['apps', 'packages', 'scripts'],
    {
      baseDir: checkout,
      validate: true,
      ruleSet: { forbidden: RULES },
      // Imports of types count too.
      tsPreCompilationDeps: true,
      doNotFollow: { path: 'node_modules' },
      exclude: { path: '/test-results/' },
    },
    { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  );
  const { modules, summary } = output as ICruiseResult;
  const broken = summary.violations.map(({ rule, from, to, cycle, via }) => ({
    rule: rule.name,
    why: RULES.find(({ name }) => name === rule.name)?.comment ?? '',
    imports: [[from, ...((cycle ?? via)?.map(({ name }) => name) ?? [to])].join(' → ')],
  }));
  const imports = modules
    .flatMap(({ source, dependencies }) => dependencies.map(({ resolved }): Import => [source, resolved]))
    .filter(([from, to]) => isSource(from) && isSource(to));
  const circles = folderCycles(imports).map((cycle) => ({
    rule: 'folder-cycle',
    why: 'Folders do not import each other in a circle, even for types.',
    imports: cycle.map((each) => each.join(' → ')),
  }));
  return [...broken, ...circles];
}
