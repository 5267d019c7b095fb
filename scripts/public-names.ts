import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { API, SymbolFlags } from 'typescript/sync';

/** The file behind each specifier, such as `@hangman/words/text`. */
function entryPointsOf(checkout: string): [specifier: string, file: string][] {
  const folders = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(checkout, group)).map((name) => join(checkout, group, name)),
  );
  return folders.flatMap((folder) => {
    const { name, exports = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files: Record<string, string> = typeof exports === 'string' ? { '.': exports } : exports;
    return Object.entries(files).map(([path, file]): [string, string] => [
      name + path.slice(1),
      join(folder, file),
    ]);
  });
}

/** What each entry point exports: the values as it runs, and the types as the compiler sees them. */
export async function exportsOf(checkout: string) {
  const compiler = new API({ cwd: checkout });
  try {
    const [project] = compiler
      .createSnapshot({ openProjects: [join(checkout, 'tsconfig.json')] })
      .getProjects();
    if (!project) throw new Error(`${checkout} has no TypeScript project.`);
    const { checker, program } = project;
    const found: Record<string, { values: string[]; types: string[] }> = {};
    for (const [specifier, file] of entryPointsOf(checkout)) {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      if (!module) throw new Error(`${file} is not a module of the project.`);
      const types = checker.getExportsOfModule(module).filter((symbol) => {
        const declared = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        return declared.flags & SymbolFlags.Type;
      });
      const values = Object.entries(await import(pathToFileURL(file).href));
      found[specifier] = {
        // A re-export that leads nowhere is still a key, in Vitest.
        values: values.flatMap(([name, value]) => (value === undefined ? [] : name)).sort(),
        types: types.map(({ name }) => name).sort(),
      };
    }
    return found;
  } finally {
    compiler.close();
  }
}

/** The flags of each built command, as `--port <>`, with their choices and environment variables. */
export function flagsOf(checkout: string): Record<string, string[]> {
  const helpOf = (...command: string[]) =>
    execFileSync(process.execPath, [join(checkout, 'bin/hangman.js'), ...command, '--help'], {
      encoding: 'utf8',
    }).replace(/\n {3,}/g, ' ');
  const flagsIn = (help: string) =>
    [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)(?: ([<[])\S*([>\]]))?(.*)/gm)].flatMap(
      ([, flag, open, close, about = '']) => [
        open ? `${flag} ${open}${close}` : `${flag}`,
        ...(/choices: ((?:"[^"]+"(?:, )?)+)/.exec(about)?.[1]?.match(/[^", ]+/g) ?? []).map(
          (choice) => `${flag}=${choice}`,
        ),
        ...(/env: (\w+)/.exec(about)?.slice(1) ?? []).map((variable) => `${flag}=$${variable}`),
      ],
    );
  const help = helpOf();
  const commands = (help.match(/(?<=^ {2})[a-z][\w-]*/gm) ?? []).filter((name) => name !== 'help');
  return Object.fromEntries([
    ['hangman', flagsIn(help)],
    ...commands.map((name) => [`hangman ${name}`, flagsIn(helpOf(name))]),
  ]);
}
