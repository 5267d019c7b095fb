import { hasNginx, PROXIED, startNginx } from '../../server/test/nginx.ts';
import { hasPostgres, startPostgres } from '../../server/test/postgres.ts';
import { button, expectBoard, guess, join, setPhrase, withFriends } from './moves.ts';
import { test } from './stage.ts';

test.skip(!hasNginx || !hasPostgres);

for (const blockWebSocket of [false, true]) {
  const transport = blockWebSocket ? 'polling, as WebSocket is blocked' : 'WebSocket';

  test(`behind nginx, players outlive their node, over ${transport}`, { tag: '@extra' }, async ({
    person,
    ownServer,
  }) => {
    const postgres = await startPostgres();
    let proxy;
    try {
      const db = await postgres.database();
      const nodes = await Promise.all(
        [1, 2].map(() => ownServer([...PROXIED, '--metrics-port', '0'], { db })),
      );
      proxy = await startNginx(nodes, { blockWebSocket });
      const [judge, suspect] = [await person(), await person()];
      await judge.goto(proxy.url);
      await withFriends(judge);
      await button(judge, 'Create room').click();
      await setPhrase(judge, 'cat');
      await join(suspect, proxy, judge.url().split('/').at(-1), 'Ben');
      await guess(suspect, 'C');

      const metrics = await (await fetch(/Metrics: +(\S+)/.exec(nodes[0].output)[1])).text();
      await nodes[metrics.includes('hangman_rooms_open 1') ? 0 : 1].kill();
      await guess(suspect, 'A');
      await expectBoard(judge, 'CA_');
    } finally {
      await proxy?.stop();
      postgres.stop();
    }
  });
}
