import { button } from './moves.ts';
import { expect, test } from './stage.ts';

for (const basePath of ['/', '/games/hangman/']) {
  test(`it installs as a web app from any page under ${basePath}`, async ({
    playwright,
    launchOptions,
    ownServer,
  }, info) => {
    const server = await ownServer(['--base-path', basePath]);
    const home = new URL(basePath, server.url).href;
    // An ordinary test context is incognito, where nothing installs.
    const context = await playwright.chromium.launchPersistentContext(
      info.outputPath('profile'),
      launchOptions,
    );
    try {
      const page = await context.newPage();
      const browser = await context.newCDPSession(page);
      const obstacles = async () =>
        (await browser.send('Page.getInstallabilityErrors')).installabilityErrors.map(
          ({ errorId }) => errorId,
        );

      // A browser that cannot tell would find nothing wrong anywhere.
      await page.goto(`${home}healthz`);
      expect(await obstacles()).toContain('no-manifest');

      await page.goto(home);
      expect(await obstacles()).toEqual([]);
      await button(page, 'Play solo').click();
      await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
      await page.reload();
      expect(await obstacles()).toEqual([]);

      const { url, errors, manifest, data } = await browser.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ id: home, startUrl: home, scope: home, display: 'kStandalone' });
      for (const { src, type } of JSON.parse(data).icons) {
        expect((await page.request.get(new URL(src, url).href)).headers()['content-type']).toContain(type);
      }
      const touchIcon = await page.locator('link[rel=apple-touch-icon]').evaluate((link) => link.href);
      expect(touchIcon).toBe(`${home}icon-192.png`);
    } finally {
      await context.close();
    }
  });
}
