import { test as base, expect } from '@playwright/test';
import { serve } from '../../server/test/process.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Notes what must never happen on any page: an exception, a blocked resource, a request to another host. */
function watchForFaults(context, faults) {
  const checkHost = (url) => {
    const { protocol, hostname } = new URL(url);
    if (/^(http|ws)/.test(protocol) && !['127.0.0.1', 'localhost', 'hangman.test'].includes(hostname))
      faults.push(url);
  };
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
  context.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
}

/**
 * `server` is shared by a worker's tests, and `ownServer(args, options)` starts one for this test alone.
 * `person(options)` is a page in a browser context of its own.
 */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve(['--no-rate-limit']);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async ownServer({}, use) {
    const servers = [];
    await use(async (args = [], options = {}) => {
      servers.push(await serve(['--no-rate-limit', ...args], options));
      return servers.at(-1);
    });
    for (const server of servers) await server.stop();
  },
  async person({ browser }, use) {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForFaults(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
