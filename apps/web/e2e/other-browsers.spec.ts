import { findProgram } from '../../../scripts/programs.ts';
import { seatBots } from './bots.ts';
import { openFirefox } from './browsers/firefox.ts';
import { playerAt } from './browsers/player.ts';
import { openWebKit } from './browsers/webkit.ts';
import { at, button, expectBoard, guess, host, join, ONWARD, setPhrase } from './moves.ts';
import { lettersOf, openLine } from './offline.ts';
import { test as base, expect } from './stage.ts';

const BROWSERS = [
  ['Firefox', 'HANGMAN_FIREFOX', openFirefox],
  ['WebKit', 'HANGMAN_WEBKIT', openWebKit],
];

for (const [name, program, open] of BROWSERS) {
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ada({}, use) {
      const browser = await open();
      await use(playerAt(browser));
      await browser.close();
    },
  });

  test.describe(name, { tag: '@extra' }, () => {
    test.skip(!findProgram(program));

    test('plays a duel, as judge and as suspect', async ({ ada, person, server }) => {
      await ada.goto(server.url);
      await ada.sees('Have a code?');
      await ada.fits('home');
      await ada.press(/^Friends/);
      await ada.fits('friends');
      await ada.press(/^Two of us/);
      await ada.fill('Your name', 'ada');
      await ada.fits('create');
      await ada.press('Create room');
      await ada.sees('Secret phrase');
      await ada.fits('lobby');

      // As over plain http.
      await ada.evaluate(() => delete Navigator.prototype.clipboard);
      await ada.press('Copy link');
      await ada.sees('Copied');
      await ada.press(/^Clue/);
      await ada.paste();
      const link = await ada.evaluate(() => location.href);
      await expect.poll(() => ada.evaluate(() => document.activeElement.value)).toBe(link);
      await ada.goto(link);

      const ben = await person();
      await join(ben, server, link.split('/').at(-1), 'Ben');
      await ada.fill('Secret phrase', 'ox');
      await ada.press('Set the phrase');
      await guess(ben, 'ZO');
      await ada.fits('judging');
      await guess(ben, 'X');
      await button(ben, ONWARD).click();
      await ada.press('Next round');
      await setPhrase(ben, 'Better late than never', 'A proverb');
      await ada.guess('EZT');
      await expectBoard(ben, '_ette_ __te t___ _e_e_'.toUpperCase());
      await ada.fits('guessing');
      await ada.type('brlahnv');
      await ada.sees('You win!');
      await ada.fits('result');
      await ada.press('Review the round');
      await ada.press('Next move');
      await ada.fits('review');

      await ada.goto(`${link}/projector`);
      await ada.sees(/Round \d/);
      await ada.fits('projector');
    });

    test('runs a race, and shows it on the projector', async ({ ada, person, server }) => {
      const teacher = await person();
      const code = await host(teacher, server, { classroom: true, race: true, suspects: 30, rounds: 1 });
      const names = Array.from({ length: 24 }, (_, index) => `Evangeline ${index + 1}`);
      const bots = await seatBots(server, code, names);
      const room = at(server, `r/${code}`);
      await ada.goto(`${room}/projector`);
      await ada.sees('Evangeline 24');
      await ada.fits('projector-lobby');
      await ada.goto(room);
      await ada.fill('Your name', 'Ada');
      await ada.fits('invitation');
      await ada.press('Join as a suspect');
      await ada.sees('Round 1');
      await ada.fits('waiting');

      await setPhrase(teacher, 'banana', 'A fruit');
      await Promise.all(bots.slice(1).map((bot) => bot.solve(1, 'banana')));
      await ada.guess('ZA');
      await ada.fits('racing');
      await ada.guess('BN');
      await ada.sees('You solved it!');
      await ada.fits('finished');
      await ada.goto(`${room}/projector`);
      await ada.sees('24 of 25 finished');
      await ada.fits('projector-race');
      await bots[0].solve(1, 'banana');
      await ada.sees(/banana/i);
      await ada.fits('podium');
      await ada.goto(room);
      await ada.sees(/You earned \d+ points/);
      await ada.fits('race-result');
      for (const bot of bots) bot.close();
    });

    test('fits every other page in the window', async ({ ada, server }) => {
      for (const path of ['daily', 'challenge', 'lists', 'stats', 'teach']) {
        await ada.goto(at(server, path));
        await expect
          .poll(() =>
            ada.evaluate(() => Boolean(document.querySelector('h1:not(.visually-hidden), [data-board]'))),
          )
          .toBe(true);
        await ada.fits(path);
      }
    });

    test('plays solo with no server', async ({ ada, server }) => {
      const line = await openLine(server);
      await ada.goto(line.url);
      const isKept = () => ada.evaluate(() => Boolean(navigator.serviceWorker.controller));
      await expect.poll(isKept, { timeout: 90_000 }).toBe(true);
      line.state = 'cut';
      await ada.goto(line.url);
      await ada.press('Play solo');
      await ada.sees('Round 1');
      await ada.fits('offline');
      await ada.guess(await lettersOf(ada));
      await ada.sees('You win!');
      line.close();
    });
  });
}
