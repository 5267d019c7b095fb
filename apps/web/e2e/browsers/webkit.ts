import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram } from '../../../../scripts/programs.ts';

const CONTROL = '\uE009';

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** Safari's engine as WebKitGTK builds it, over WebDriver, on a screen of its own. */
export async function openWebKit() {
  const port = await freePort();
  const command = ['-a', '-s', '-screen 0 1600x1200x24', findProgram('HANGMAN_WEBKIT'), `--port=${port}`];
  // In a process group of its own, so that the screen and the browser end with it.
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);
  process.once('exit', stop);

  async function call(method, path, body = undefined) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => call('GET', '/status')).toPass({ timeout: 60_000 });
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  const post = (path, body) => call('POST', `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const down = (value) => ({ type: 'keyDown', value });
  const up = (value) => ({ type: 'keyUp', value });
  const stroke = (key) => [down(key), up(key)];
  const evaluate = (script, argument = null) =>
    post('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] });

  return {
    evaluate,
    goto: (url) => post('url', { url }),
    clickAt: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) => act('key', [...text].flatMap(stroke)),
    paste: () => act('key', [down(CONTROL), ...stroke('v'), up(CONTROL)]),
    /** Its window goes no narrower than 447 px. */
    async resize({ width, height }) {
      const narrowest = Math.max(width, 450);
      await post('window/rect', { width: narrowest, height: height + 38 });
      await expect.poll(() => evaluate(() => innerWidth)).toBe(narrowest);
    },
    screenshot: async () => Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
    async close() {
      await call('DELETE', `/session/${sessionId}`).finally(stop);
      process.off('exit', stop);
    },
  };
}
