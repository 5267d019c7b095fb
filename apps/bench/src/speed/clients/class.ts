import { createRoom, joinRoom } from '../../../../../scripts/harness/client.ts';
import { command, connect, viewOf } from './hangman.ts';
import { several } from './table.ts';

/** A teacher who judges, a projector and the pupils, each on a connection. `asked` is added to every `auth`. */
export async function openClass(url: string, size: number, settings: object, asked: object) {
  const host = await createRoom(url, 'judge', { classroom: true, suspects: size, ...settings });
  const { code } = host;
  const teacher = await connect(url, { ...host, ...asked });
  const projector = await connect(url, { code, ...asked });
  const pupils = await several(size, async (index) =>
    connect(url, { ...(await joinRoom(url, code, `Pupil ${index + 1}`)), ...asked }),
  );
  const wires = [teacher, projector, ...pupils];
  return {
    pupils,
    wires,
    /** Starts a round, and resolves once everyone has its board. */
    async start(phrase: string) {
      if (viewOf(teacher).round.status !== 'choosing') await command(teacher, { type: 'next' });
      await command(teacher, { type: 'setPhrase', phrase });
      await this.inStep();
    },
    /** Resolves once everyone has the latest version that anyone has. */
    async inStep() {
      const latest = Math.max(...wires.map((wire) => viewOf(wire).version));
      const behind = wires.filter((wire) => viewOf(wire).version < latest);
      await Promise.all(behind.map((wire) => wire.until(() => viewOf(wire).version >= latest)));
    },
    close() {
      for (const wire of wires) wire.close();
    },
  };
}
