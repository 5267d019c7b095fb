import { defineConfig } from '@playwright/test';
import { findProgram } from '../../scripts/programs.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only at the second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // These only end a hang: no test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    // Each new context would fetch the whole app. The offline tests allow it.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findProgram('HANGMAN_BROWSER'),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-proxy-server',
        // Unlike localhost, this name is not a secure context: it behaves as an address on a LAN does.
        '--host-resolver-rules=MAP hangman.test 127.0.0.1',
      ],
    },
  },
});
