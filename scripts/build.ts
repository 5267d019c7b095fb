import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundle } from './bundle.ts';

console.error('Building Hangman…');
rmSync('dist', { recursive: true, force: true });
cpSync('packages/words/data', 'dist/data', { recursive: true });
await build(bundle);
