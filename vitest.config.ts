import { defineConfig } from 'vitest/config';
import { messageMacros } from './apps/web/build/messages.ts';

export default defineConfig({
  plugins: [messageMacros()],
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{ts,tsx}', 'scripts/test/*.test.ts'],
    setupFiles: ['scripts/seed-properties.ts'],
    // The default keeps a core free, which on two cores halves the speed.
    maxWorkers: '100%',
    // These only end a hang: no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
