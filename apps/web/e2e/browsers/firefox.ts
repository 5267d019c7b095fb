import { launch } from 'puppeteer-core';
import { findProgram } from '../../../../scripts/programs.ts';

/** The system's Firefox. Playwright drives only a build of its own. */
export async function openFirefox() {
  const executablePath = findProgram('HANGMAN_FIREFOX');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async paste() {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press('v');
      await page.keyboard.up(modifier);
    },
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
