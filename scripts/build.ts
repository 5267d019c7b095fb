import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildWeb } from '../apps/web/build/index.ts';
import { buildWords } from '../packages/words/build/index.ts';
import { bundle } from './bundle.ts';

console.error('Building Hangman…');
rmSync('dist', { recursive: true, force: true });
buildWords();
cpSync('packages/words/data', 'dist/data', { recursive: true });
await build(bundle);
await buildWeb();
