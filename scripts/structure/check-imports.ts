import { root } from '../shell.js';
import { importFaults } from './imports.ts';

const faults = await importFaults(root);
for (const { rule, why, imports } of faults) console.error([`${why} (${rule})`, ...imports].join('\n  '));
if (faults.length > 0) process.exitCode = 1;
else console.log('No import makes a cycle or goes against the layers.');
