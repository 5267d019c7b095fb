// Ends the process on a Node outside `engines`. It and its importers keep to syntax that Node 12 can parse.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

/** @param {string} range `^X.Y.0` or `>=X.Y.0`. Nothing is installed yet, so there is no library to ask. */
function read(range) {
  const [leastMajor = 0, leastMinor = 0] = range.replace(/^\D+/, '').split('.').map(Number);
  const isOpen = range.startsWith('>=');
  return {
    fits: major === leastMajor ? minor >= leastMinor : isOpen && major > leastMajor,
    words: `${leastMajor}.${leastMinor} or ${isOpen ? 'later' : `a later ${leastMajor}`}`,
  };
}

const ranges = String(engines.node).split(' || ').map(read);
if (!ranges.some(({ fits }) => fits)) {
  const needed = ranges.map(({ words }) => words).join(', or ');
  console.error(
    `Hangman needs Node ${needed}, and this is ${process.versions.node}: get a newer one from https://nodejs.org.`,
  );
  process.exit(1);
}
