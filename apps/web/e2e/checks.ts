import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** The page as it stands has no axe violation, in either theme, and does not scroll sideways. */
export async function expectAccessible(page) {
  // Over a background image axe cannot measure contrast, and would pass anything.
  await page.evaluate(() => {
    for (const each of document.querySelectorAll('body, [data-paper]')) each.style.backgroundImage = 'none';
  });
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect(found, `${await page.title()}, ${colorScheme}`).toEqual([]);
  }
  expect(await overflowOf(page)).toMatchObject({ across: 0 });
}

/** How many pixels the page can be scrolled. */
export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}
