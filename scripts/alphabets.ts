// Writes the engine's table of alphabets from CLDR. With --check, it only says whether the table is up to date.
// CLDR is fetched here and is no dependency, as `npm start` would then install 30 MB for the sake of 7 kB.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PACKAGE = 'cldr-misc-full';
const VERSION = '48.2.0';
const TABLE = 'packages/engine/src/common/languages/cldr-table.ts';

const CODES =
  `af ar az be bg bn br bs cs cy eo et eu fa fi fil fo fy ga gd gl gu ha hi hr hy id ig is ka kk kn ky lb
  lt lv mi mk ml mn mr ms mt ne pa ro se sk sl so sq sr sr-Latn sw ta te tg th tk tt uk ur uz vi xh yo zu`.split(
    /\s+/,
  );

/** What everyday words need and CLDR's main set lacks. */
const ADDED: Record<string, string> = {
  ml: 'ാിീുൂൃെേൈൊോൗ്ൺൻർൽൾ',
  mr: 'ँॲ',
  ur: 'ںآؤئ',
};
/** Letters of their own that CLDR's index files under another. */
const OWN: Record<string, string> = { eo: 'Ŭ', eu: 'Ñ', yo: 'ẸỌṢ' };
/** Liturgical and obsolete letters, halves of vowel signs, nuktas, and signs that pass for another. */
const LEFT_OUT = /[ॐऽऌऍৠঌৡঽৄৢৣৗੴૐૠઽૄౠఌౡౄౕౖೠಌೡೞಽೄೕೖๅ๎ฺํ़়਼઼಼]/u;

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

function charactersOf(set: string): string[] {
  const unescaped = set.replace(/\\u(\w{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return unescaped.normalize('NFC').match(/[\p{LC}\p{Lo}\p{M}]/gu) ?? [];
}

/** A row of the table. An accented letter that the language's index does not list belongs to its base letter. */
function derive(code: string, sets: { exemplarCharacters: string; index?: string }) {
  const { script = '' } = new Intl.Locale(code).maximize();
  const upper = (letter: string) => (script === 'Geor' ? letter : letter.toLocaleUpperCase(code));
  const read = (set: string) => charactersOf(set).map(upper);
  const index = read(`${sets.index}${OWN[code] ?? ''}`);
  // Every language in Latin letters borrows words, so each has A to Z.
  const written = read(sets.exemplarCharacters + (ADDED[code] ?? '') + (script === 'Latn' ? LATIN : ''));
  const accentsFold = script === 'Latn' || script === 'Arab';
  const all = [...new Set([...written, ...index])].filter(
    (letter) => !LEFT_OUT.test(letter) && !(accentsFold && /\p{M}/u.test(letter)),
  );
  const isAccented = (letter: string) =>
    accentsFold && letter.normalize('NFD') !== letter && !index.includes(letter);
  const isSign = (letter: string) => Number(/[\p{M}ะาำเ-ไฯ]/u.test(letter));
  const sorted = /Latn|Cyrl|Arab/.test(script)
    ? all.sort(new Intl.Collator(code).compare)
    : all.sort((a, b) => isSign(a) - isSign(b) || a.charCodeAt(0) - b.charCodeAt(0));
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(code);
  const letters = sorted.filter((letter) => !isAccented(letter)).join('');
  return [code, name, script, letters, sorted.filter(isAccented).join('')].join('|');
}

const folder = mkdtempSync(join(tmpdir(), 'cldr-'));
try {
  const install = ['install', '--prefix', folder, '--ignore-scripts', `${PACKAGE}@${VERSION}`];
  execFileSync('npm', install, { shell: process.platform === 'win32' });
  const alphabets = CODES.map((code) => {
    const file = join(folder, 'node_modules', PACKAGE, 'main', code, 'characters.json');
    return derive(code, JSON.parse(readFileSync(file, 'utf8')).main[code].characters);
  });
  const table = `// Written by \`npm run alphabets\` from CLDR ${VERSION}, © Unicode, Inc. Its licence is in docs/notices.md.

/** Code, name, script, letters, and the accented letters that have keys when accents are strict. */
export const CLDR_TABLE = \`${alphabets.join('\n')}\`;
`;
  if (!process.argv.includes('--check')) writeFileSync(TABLE, table);
  else if (readFileSync(TABLE, 'utf8') !== table) {
    console.error(`${TABLE} differs from CLDR ${VERSION}: run npm run alphabets.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
