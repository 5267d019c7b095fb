import { expect } from '@playwright/test';
import { inDatabase } from '../../server/test/stores.ts';
import { at, button } from './moves.ts';

export const heading = (page, name) => page.getByRole('heading', { name });

/** What a screen reader has been told. */
export const spoken = (page) => page.locator('[aria-live]').last();

export const plainHttp = (server, path) => at(server, path).replace(/127\.0\.0\.1|localhost/, 'hangman.test');

export function blockStorage(page) {
  return page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, { get: refuse });
  });
}

/** As the server does with a room after a week. */
export async function expireRooms(server) {
  await server.kill();
  await inDatabase(server.db, (db) => db.write(['DELETE FROM rooms']));
  await server.restart();
}

/** Presses a copy button, and gives what the clipboard then pastes. */
export async function copied(page, name) {
  await button(page, name).click();
  await expect(button(page, 'Copied')).toBeVisible();
  const other = await page.context().newPage();
  await other.setContent('<textarea></textarea>');
  await other.getByRole('textbox').press('ControlOrMeta+V');
  const pasted = await other.getByRole('textbox').inputValue();
  await other.close();
  return pasted;
}

/** The next request to such an address is lost on the way. */
export const failOnce = (page, address) => page.route(address, (route) => route.abort(), { times: 1 });

/** The link that Invite gives in a room for one. */
export async function invitationOf(page) {
  await button(page, 'Room and players').click();
  await button(page, 'Invite').click();
  return page.getByLabel('Invitation link').inputValue();
}
