import { defineConfig } from '@playwright/test';
import { findProgram } from '../../scripts/programs.ts';

const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, which takes as long as loading the game.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // Chromium takes only the last such flag, so Playwright's own choices are repeated.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect', 'PaintHolding'],
  ...['DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'LensOverlay'],
  ...['MediaRouter', 'SuppressFullscreenFromUnfocusedView', 'ThirdPartyStoragePartitioning', 'AimEnabled'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch'],
];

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
        `--disable-features=${DISABLED_FEATURES}`,
        '--disable-sync',
        '--disable-quic',
        '--no-proxy-server',
        // Unlike localhost, this name is not a secure context: it behaves as an address on a LAN does.
        '--host-resolver-rules=MAP hangman.test 127.0.0.1',
      ],
    },
  },
});
