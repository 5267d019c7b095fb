import { expect } from 'vitest';
import { connect, post } from './client.ts';
import { api, reportAt, setHomework } from './teaching.ts';

/** A class, with what its teacher and its pupils can do. */
export async function newClass(server, names) {
  const made = await post(server, 'api/classes', { name: '7b', pupils: names });
  const { id, key } = made;
  const call = (method, path = '', body = undefined) =>
    api(server, method, `classes/${id}${path}`, key, body);
  async function enter(path, { code }) {
    const answer = await api(server, 'POST', path, code);
    expect(answer).toMatchObject({ status: 201 });
    return connect(server, answer.body);
  }
  return {
    ...made,
    call,
    read: async () => (await call('GET')).body,
    homeOf: async ({ code }) => (await api(server, 'GET', 'learner', code)).body,
    async setHomework(asked = {}) {
      const homework = await setHomework(server, { ...asked, class: { id, key } });
      return { ...homework, start: (pupil) => enter(`assignments/${homework.id}/rooms`, pupil) };
    },
    /** The teacher types the phrases. */
    async race() {
      const asked = { name: 'Ms Ito', role: 'judge', settings: { race: true, misses: 2 } };
      const teacher = await connect(server, (await call('POST', '/rooms', asked)).body);
      const { code } = teacher;
      return {
        code,
        teacher,
        report: reportAt(server, `rooms/${code}`, key),
        seat: (pupil) => enter(`rooms/${code}/pupils`, pupil),
      };
    },
  };
}
