import type { Notice } from '@hangman/protocol';
import { keepMovesDue, keptMovesDue, setBadge } from '../src/lib/badge.ts';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

let counting = Promise.resolve();

async function countMove(code: string) {
  const due = [...new Set([...(await keptMovesDue(scope)), code])];
  await keepMovesDue(scope, due);
  await setBadge(due.length);
}

/** Every push is shown, or Safari ends the subscription. The tag has it replace the game's last notice. */
export function showNotice({ title, code, ...words }: Notice): Promise<unknown> {
  const options = { ...words, tag: code, renotify: true, icon: 'icon-192.png' };
  // A phone that comes online gets several at once.
  counting = counting.then(() => countMove(code)).catch(() => {});
  return Promise.all([self.registration.showNotification(title, options), counting]);
}

/** The page finds its seat in storage. */
export async function openGame(notification: Notification) {
  notification.close();
  const address = `${scope}r/${notification.tag}`;
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address));
}
