import { expect, test } from 'vitest';
import { connect, host, join, post, request, startServer, times } from './client.ts';
import { api, setHomework } from './teaching.ts';

test('1,000 pupils behind one address each mistype a code, join a class and start three games', async () => {
  const server = await startServer();
  const date = new Date().toISOString().slice(0, 10);
  for (let form = 0; form < 25; form++) {
    const teacher = await host(server, 'judge', { classroom: true, voting: true });
    const homework = await setHomework(server);
    await times(40, async (index) => {
      const name = `Pupil ${index}`;
      expect((await request(server, 'api/rooms/ZZ00ZZ')).status).toBe(404);
      await join(server, teacher.code, name);
      const seats = [
        await post(server, 'api/rooms', { name, role: 'suspect', settings: { judge: 'file' } }),
        await post(server, 'api/daily', { name, date }),
        await post(server, `api/assignments/${homework.id}/rooms`, { name }),
      ];
      // In a second tab
      await connect(server, seats[0]);
      expect((await api(server, 'POST', 'games', undefined, { seats })).body.games).toHaveLength(3);
    });
  }
}, 180_000);
