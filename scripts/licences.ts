import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The notices of packages that are published without theirs. */
const MISSING_NOTICES = fileURLToPath(new URL('notices', import.meta.url));

/** A licence's name alone is no notice, and the shortest licences are longer than this. */
const SHORTEST_NOTICE = 200;

const read = (...path: string[]) => (existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : '');

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying|copyright)/i.test(file));
  const text = [
    files.map((file) => read(folder, file).trim()).join('\n\n'),
    read(folder, 'README.md')
      .split(/^#+ licen[cs]e\s*$/im)[1]
      ?.split(/^#/m)[0] ?? '',
    read(MISSING_NOTICES, `${name}.txt`),
  ].find((each) => each.trim().length >= SHORTEST_NOTICE);
  if (!text) throw new Error(`${name} is bundled but has no notice: put it in scripts/notices/${name}.txt.`);
  return `# ${name} ${version} (${license})\n\n${text.trim()}`;
}

/** The licences of the libraries that these bundled files belong to, which ask to travel with their code. */
export function licencesOf(files: Iterable<string>): string {
  // A bundler marks a module that it has wrapped with a leading NUL.
  const folders = [...files].flatMap((path) => /[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return `${[...new Set([...new Set(folders)].map(noticeOf))].sort().join('\n\n')}\n`;
}
