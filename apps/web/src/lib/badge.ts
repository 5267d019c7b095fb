// The page and the service worker both use this. The worker cannot read the page's storage, so they share a cache.

const open = (scope: string) => caches.open(`moves-due-${scope}`);

/** The codes of the games that wait for a move. */
export async function keptMovesDue(scope: string): Promise<string[]> {
  return (await (await (await open(scope)).match(`${scope}moves-due`))?.json()) ?? [];
}

export async function keepMovesDue(scope: string, codes: string[]) {
  await (await open(scope)).put(`${scope}moves-due`, new Response(JSON.stringify(codes)));
}

/** Puts a number on the installed app's icon. */
export async function setBadge(count: number) {
  // It is refused where the app is not installed, or may not notify.
  await navigator.setAppBadge?.(count).catch(() => {});
}
