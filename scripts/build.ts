import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildWeb } from '../apps/web/build/index.ts';
import { buildWords } from '../packages/words/build/index.ts';
import { bundle } from './bundle.ts';
import { licencesOf } from './licences.ts';
import { whenChanged } from './stamp.js';

console.error('Building Hangman…');
rmSync('dist', { recursive: true, force: true });
// Filtering the dictionary takes seconds, so it is not repeated for a change to an app.
const wordSources = ['packages/words', 'packages/engine', 'pnpm-lock.yaml'];
whenChanged(wordSources, 'packages/words/data/generated/.built', buildWords);
cpSync('packages/words/data', 'dist/data', { recursive: true });
const { metafile } = await build({ ...bundle, metafile: true });
writeFileSync('dist/lib/licences.txt', licencesOf(Object.keys(metafile.inputs)));
await buildWeb();
