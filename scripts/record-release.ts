// Prints the fixture of released.test.ts for a built checkout, by default this one.
import { resolve } from 'node:path';
import { exportsOf, flagsOf } from './public-names.ts';
import { root } from './shell.js';

const checkout = resolve(process.argv[2] ?? root);
console.log(JSON.stringify({ exports: await exportsOf(checkout), flags: flagsOf(checkout) }, null, 2));
