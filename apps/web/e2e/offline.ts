import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { expect } from '@playwright/test';
import { button, guess } from './moves.ts';

export const KEEPS = { serviceWorkers: 'allow' };

/** A first visit, which lasts until the app is on the device. */
export async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
}

export const savedRoom = (page) =>
  page.evaluate(() => {
    const name = `hangman${new URL(document.baseURI).pathname}offline-games`;
    return JSON.parse(localStorage.getItem(name))?.[0].room;
  });

export async function playSolo(page) {
  await button(page, 'Play solo').click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
}

/** The letters of the phrase that the device has dealt. */
export async function lettersOf(page) {
  return [...new Set((await savedRoom(page)).round.play.phrase.toUpperCase().match(/[A-Z]/g))];
}

/** Guesses the letters that are still open. */
export async function win(page, tried = []) {
  const open = (await lettersOf(page)).filter((letter) => !tried.includes(letter));
  await guess(page, open);
  await expect(page.locator('[data-result]')).toBeVisible();
}

/**
 * The line between a browser and a server. Set `state` to 'up', 'cut', 'silent' or 'bad gateway', and `port` to
 * reach another server. `asked` has every path that was requested.
 */
export async function openLine(server) {
  const line = { state: 'up', port: server.port, asked: [], url: '', close };
  const sockets = new Set();
  const proxy = createServer((request, response) => {
    line.asked.push(request.url);
    if (line.state === 'silent') return;
    if (line.state === 'cut') return request.socket.destroy();
    if (line.state === 'bad gateway') return response.writeHead(502).end('<h1>Bad Gateway</h1>');
    const { url: path, method, headers } = request;
    const onward = forward({ host: '127.0.0.1', port: line.port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  proxy.on('connection', (socket) => sockets.add(socket));
  proxy.on('upgrade', ({ url, headers }, socket) => {
    if (line.state !== 'up') return socket.destroy();
    const onward = connect(line.port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.on('error', () => onward.destroy()).pipe(onward);
    onward.on('error', () => socket.destroy()).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  line.url = `http://127.0.0.1:${proxy.address().port}${new URL(server.url).pathname.replace(/\/?$/, '/')}`;
  function close() {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  }
  return line;
}
