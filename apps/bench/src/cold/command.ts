import type { Command } from 'commander';
import { type Browser, chromium } from 'playwright-core';
import { serve } from '../../../../scripts/harness/server.ts';
import { findProgram } from '../../../../scripts/programs.ts';
import { medians } from '../speed/statistics.ts';
import { slowLine } from './slow-line.ts';

const LINE = { bitsPerSecond: 400_000, roundTripMs: 400 };
const PHONE = { width: 360, height: 640 };

type Marks = Record<'home' | 'board' | 'answered', number>;

/** Runs in the page: presses Play solo, then a letter, each as soon as it shows. */
const HURRIED_PLAYER = `window.played = (async () => {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector(selector);
  };
  const press = async (selector) => ((await shown(selector)).click(), performance.now());
  const home = await press('button[aria-label="Play solo"]');
  const board = await press('fieldset button[aria-label="E"]:not([aria-disabled])');
  await shown('fieldset button[aria-label^="E, "][aria-disabled]');
  return { home, board, answered: performance.now() };
})();`;

async function visit(browser: Browser, url: string, handshakes: boolean, trace: boolean) {
  const line = await slowLine(url, { ...LINE, handshakes });
  const page = await browser.newPage({ viewport: PHONE, locale: 'en' });
  await page.addInitScript(HURRIED_PLAYER);
  await page.goto(line.url, { waitUntil: 'commit' });
  const marks = await page.evaluate<Marks>('window.played');
  const bytes = line.received();
  if (trace) {
    const fetched = `performance.getEntriesByType('resource').map((each) =>
      [Math.round(each.startTime), Math.round(each.responseEnd), each.transferSize, each.name].join('\\t')).join('\\n')`;
    console.log(await page.evaluate(fetched));
  }
  await page.close();
  line.close();
  return { ...marks, bytes };
}

async function measure(browser: Browser, url: string, { runs, trace }: { runs: number; trace: boolean }) {
  console.log(
    '| A new connection costs | Home page, s | Board, s | First guess answered, s | Received, kB |',
  );
  console.log('| --- | --: | --: | --: | --: |');
  // The server reads its lists at the first game, and the browser is slow at its first page.
  await visit(browser, url, false, false);
  for (const handshakes of [false, true]) {
    const visits = [];
    for (let run = 0; run < runs; run++) visits.push(await visit(browser, url, handshakes, trace));
    const { home, board, answered, bytes } = medians(visits);
    const seconds = [home, board, answered].map((ms) => (ms / 1000).toFixed(1));
    const cells = [handshakes ? 'A round trip' : 'Nothing', ...seconds, Math.round(bytes / 1000)];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

export function addCold(program: Command): void {
  program
    .command('cold')
    .description('time a first visit on a slow line, up to the answer to its first guess')
    .option('--runs <count>', 'how many visits a median is taken from', Number, 5)
    .option('--trace', 'list what each visit fetched', false)
    .action(async (options) => {
      const server = await serve();
      const browser = await chromium.launch({ executablePath: findProgram('HANGMAN_BROWSER') });
      await measure(browser, server.url, options).finally(() =>
        Promise.all([browser.close(), server.stop()]),
      );
    });
}
