import { seatBots } from './bots.ts';
import { expectAccessible } from './checks.ts';
import { at, button, host, setPhrase } from './moves.ts';
import { expect, PHONE, test } from './stage.ts';
import { wordsIn } from './words.ts';

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

/** The controls and headings whose text is cut off or spills out of them. */
const cramped = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, a, label, h1, h2, h3')]
      .filter((each) => each.clientWidth > 1 && each.textContent && each.scrollWidth > each.clientWidth + 12)
      .map((each) => each.textContent),
  );

/** The top bar's buttons that are off the screen, where no scrolling reaches them. */
const pushedOut = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('header > button')]
      .filter((each) => {
        const { left, right } = each.getBoundingClientRect();
        return left < 0 || right > innerWidth;
      })
      .map((each) => each.ariaLabel),
  );

for (const code of (process.env.HANGMAN_TOUR ?? 'de,ar').split(',')) {
  const say = wordsIn(code);
  const press = (page, english, ...rest) => button(page, say(english, ...rest)).click();
  const tile = (page, english) =>
    page
      .getByRole('button', { name: say(english) })
      .first()
      .click();
  const keys = (page) => page.getByRole('group', { name: say('Letters') }).getByRole('button');

  async function look(page, name) {
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
    await expectAccessible(page);
    expect(await cramped(page), name).toEqual([]);
    expect(await pushedOut(page), name).toEqual([]);
  }

  /** Guesses from the keyboard's end, until the round is over. */
  async function playOut(page, ending) {
    const over = page.getByRole('button', { name: say(ending), exact: true });
    for (let place = (await keys(page).count()) - 1; !(await over.isVisible()); place--) {
      await keys(page).nth(place).or(over).first().click({ trial: true });
      if (await over.isVisible()) break;
      await keys(page).nth(place).click();
      await expect(page.getByRole('button', { name: say('sending') })).toBeHidden();
    }
  }

  test.describe(`at 320 px in ${code}, nothing overflows and axe finds nothing`, { tag: '@extra' }, () => {
    test('from the home page through a solo round to its review', async ({ person, server }) => {
      const page = await person({ ...NARROW, locale: code });
      await page.goto(server.url);
      await expect(button(page, say('Play solo'))).toBeVisible();
      await look(page, 'home');
      await press(page, 'Options for solo');
      await page.getByText(say('All settings'), { exact: true }).click();
      await look(page, 'options');
      await press(page, 'Start with these options');
      await expect(keys(page).first()).toBeVisible();
      await look(page, 'solo');
      await playOut(page, 'Next word');
      await look(page, 'result');
      await press(page, 'Review the round');
      await expect(page.getByText(say('Move by move'))).toBeVisible();
      await look(page, 'review');
    });

    test('in a duel', async ({ person, server }) => {
      const [judge, suspect] = [
        await person({ ...NARROW, locale: code }),
        await person({ ...NARROW, locale: code }),
      ];
      await judge.goto(server.url);
      await press(judge, 'Friends');
      await expect(judge.getByText(say('Who is playing?'))).toBeVisible();
      await look(judge, 'friends');
      await tile(judge, 'Two of us');
      await judge.getByLabel(say('Your name')).fill('Ada');
      await press(judge, 'Create room');
      await expect(judge.getByLabel(say('Secret phrase'))).toBeVisible();
      await look(judge, 'lobby');
      await suspect.goto(judge.url());
      await suspect.getByLabel(say('Your name')).fill('Ben');
      await look(suspect, 'joining');
      await press(suspect, 'Join as a suspect');
      await press(judge, 'Draw one for me');
      await keys(suspect).first().click();
      await look(judge, 'judging');
      await press(suspect, 'Room and players');
      await look(suspect, 'players');
    });

    test('in a race, and on its projector', async ({ person, server }) => {
      const [teacher, pupil, wall] = [
        await person(),
        await person({ ...NARROW, locale: code }),
        await person({ locale: code }),
      ];
      const room = await host(teacher, server, { classroom: true, race: true, suspects: 100, rounds: 1 });
      const [rival] = await seatBots(server, room, ['Kit']);
      await pupil.goto(at(server, `r/${room}`));
      await pupil.getByLabel(say('Your name')).fill('Ben');
      await press(pupil, 'Join as a suspect');
      await wall.goto(at(server, `r/${room}/projector`));
      await expect(wall.getByText('Ben')).toBeVisible();
      await setPhrase(teacher, 'banana');
      await rival.guess(1, 'n');
      await keys(pupil).first().click();
      await look(pupil, 'race');
      await look(wall, 'projector');
      await rival.solve(1, 'banana');
      await pupil.keyboard.type('zbn');
      await expect(wall.getByRole('list', { name: say('Podium') })).toBeVisible();
      await look(pupil, 'scoreboard');
      await look(wall, 'podium');
      rival.close();
    });

    test('from a teacher’s list through homework to its report', async ({ person, server }) => {
      const [teacher, pupil] = [
        await person({ ...NARROW, locale: code }),
        await person({ ...NARROW, locale: code }),
      ];
      await teacher.goto(at(server, 'lists'));
      await teacher
        .getByLabel(say('Type or paste, one word or phrase a line'))
        .fill('yacht – a boat\nrhythm – a beat');
      await press(teacher, 'That’s right');
      await look(teacher, 'reading');
      await press(teacher, 'Save list');
      await expect(teacher.getByText(say('Set as homework'))).toBeVisible();
      await look(teacher, 'list');
      await tile(teacher, 'Set as homework');
      await teacher.getByRole('switch', { name: say('Spell it') }).uncheck();
      await look(teacher, 'homework-options');
      await press(teacher.getByRole('dialog'), 'Set as homework');
      await teacher.waitForURL(/teach\/homework/);
      await pupil.goto(teacher.url().replace('teach/homework', 'h'));
      await pupil.getByLabel(say('Your name')).fill('Ben');
      await look(pupil, 'homework');
      await press(pupil, 'Start');
      await expect(keys(pupil).first()).toBeVisible();
      await playOut(pupil, 'Next word');
      await expect(teacher.getByRole('table')).toContainText('Ben');
      await look(teacher, 'report');
      await teacher.goto(at(server, 'teach'));
      await expect(teacher.getByText(say('Homework and lessons'))).toBeVisible();
      await look(teacher, 'teacher');
    });
  });
}
