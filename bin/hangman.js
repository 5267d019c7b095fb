#!/usr/bin/env node
import './check-node.js';
import { existsSync } from 'node:fs';

const main = new URL('../dist/lib/main.js', import.meta.url);

if (existsSync(main)) {
  import(main.href);
} else {
  console.error('Hangman is not built yet: run "npm run build" first.');
  process.exitCode = 1;
}
