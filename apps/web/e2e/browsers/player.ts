import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const SIZES = { desktop: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } };

/** Runs in the page. The middle of the control or label of that name, once nothing is in a pointer's way. */
function findControl(pattern) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (each) => (each.getAttribute('aria-label') ?? each.textContent).trim();
  const control = [...within.querySelectorAll('button, a, label, summary')].find(
    (each) => new RegExp(pattern).test(nameOf(each)) && each.getClientRects().length > 0,
  );
  if (!control || document.getAnimations().some(({ effect }) => effect.target === within)) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. What reaches past the window, or a QR code past its box, unless its own box scrolls. */
function findTooWide() {
  const { clientWidth, scrollWidth } = document.documentElement;
  const isHeld = ({ parentElement: parent }) =>
    parent &&
    !parent.matches('body, dialog') &&
    (getComputedStyle(parent).overflowX !== 'visible' || isHeld(parent));
  const sticksOut = (each) => {
    const { left, right, width } = each.getBoundingClientRect();
    const isQr = each.matches('svg[aria-label^="QR"]');
    const edge = isQr ? each.parentElement.getBoundingClientRect().right : clientWidth;
    return width > 0 && (left < -1 || right > edge + 1) && (isQr || !isHeld(each));
  };
  const found = [...document.querySelectorAll('body *:not(svg *)')].filter(sticksOut);
  return [
    ...(scrollWidth > clientWidth ? ['the page'] : []),
    ...found.map((each) => each.outerHTML.slice(0, 120)),
  ];
}

/** Runs in the page. Two frames let it draw itself at a new size. */
async function settle() {
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  await new Promise(requestAnimationFrame);
}

/** A person at a browser from firefox.ts or webkit.ts. */
export function playerAt(browser) {
  async function press(name) {
    const pattern = typeof name === 'string' ? `^${name}$` : name.source;
    await expect(async () => {
      const point = await browser.evaluate(findControl, pattern);
      expect(point, `a control named ${name}`).toBeTruthy();
      await browser.clickAt(point);
    }).toPass({ timeout: 30_000, intervals: [200] });
  }
  const sees = (words) =>
    expect.poll(() => browser.evaluate(() => document.querySelector('#app').textContent)).toMatch(words);

  return {
    ...browser,
    press,
    sees,
    async fill(label, text) {
      await press(label);
      await browser.type(text);
    },
    async guess(letters) {
      for (const letter of letters) {
        await press(letter);
        await expect.poll(() => browser.evaluate(findControl, `^${letter}(, sending)?$`)).toBeNull();
      }
    },
    /** Nothing is wider than the window, on a desktop or a phone. It leaves a screenshot of each. */
    async fits(screen) {
      for (const [name, size] of Object.entries(SIZES)) {
        await browser.resize(size);
        await browser.evaluate(settle);
        await expect.poll(() => browser.evaluate(findTooWide), `${screen} on a ${name}`).toEqual([]);
        writeFileSync(test.info().outputPath(`${screen}-${name}.png`), await browser.screenshot());
      }
    },
  };
}
