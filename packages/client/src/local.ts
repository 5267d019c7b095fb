import {
  actingSeat,
  applyCommand,
  applyTimers,
  checkChatIsOn,
  joinRoom,
  lastOpenRound,
  type Newcomer,
  plainProblem,
  Refusal,
  type Room,
  type RoundRecord,
  readChat,
  roundAsPlayedBy,
  roundEnded,
  seatOf,
  UNSEATED,
  viewsOf,
  type World,
  wakeAt,
  withoutRemoved,
} from '@hangman/engine';
import type { Answer } from '@hangman/protocol';
import type { Listener, Transport } from './transport.ts';

const NODE = 'local';

async function answering(work: () => unknown): Promise<Answer> {
  try {
    await work();
    return { ok: true };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: plainProblem(error) };
    throw error;
  }
}

/** All that is needed to take a room up again. */
export interface SavedRoom {
  room: Room;
  finished: RoundRecord[];
}

interface Keeping {
  finished: RoundRecord[];
  /** Called with each change to the game, before any screen is told of it. */
  save(saved: SavedRoom): void;
}

/** A room in this process, run by the same engine as a server's. */
export class LocalRoom {
  private readonly screens = new Set<{ seat?: number; listener: Listener }>();
  private finished: RoundRecord[];
  private line: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    public room: Room,
    private readonly world: World,
    private readonly keeping?: Keeping,
  ) {
    this.finished = keeping?.finished ?? [];
  }

  /** Takes up the room as another process has saved it, if that is further on. */
  catchUp({ room, finished }: SavedRoom): Promise<void> {
    return this.change(async () => {
      if (room.version > this.room.version) [this.room, this.finished] = [room, finished];
      return this.room;
    });
  }

  /** Seats someone, and gives their seat's id. */
  async join(newcomer: Newcomer): Promise<number | undefined> {
    await this.change((room) => joinRoom(room, newcomer, this.world));
    return this.room.seats.find(({ tokenHash }) => tokenHash === newcomer.tokenHash)?.id;
  }

  /** The way in for a seat or, without one, a spectator. */
  transport(seat?: number): Transport {
    return (listener) => {
      const screen = { seat, listener };
      void this.attend(() => this.screens.add(screen));
      return {
        command: (command) =>
          answering(() => this.change((room) => applyCommand(room, seat, command, this.world))),
        chat: (typed, id) =>
          answering(() => {
            const speaker = actingSeat(this.room, seat);
            const text = readChat(this.room, speaker, typed, this.world);
            for (const each of this.screens)
              each.listener.chat({ id, player: speaker.id, name: speaker.name, text });
          }),
        read: (id) => {
          for (const each of this.screens) if (each.seat === seat) each.listener.read({ id });
        },
        react: (emoji) =>
          answering(() => {
            checkChatIsOn(this.room);
            const name = seatOf(this.room, seat)?.name;
            for (const each of this.screens) each.listener.reaction({ name, emoji });
          }),
        rate: async () => ({
          ok: false,
          error: { code: 'offline', message: 'Only a server rates phrases.' },
        }),
        finishedRound: async (number) => {
          if (number > lastOpenRound(this.room)) return undefined;
          const record = this.finished.findLast(({ round }) => round.number === number);
          return record && withoutRemoved(roundAsPlayedBy(record, seat), this.room);
        },
        close: () => void this.attend(() => this.screens.delete(screen)),
      };
    };
  }

  /** Makes a change in who is connected, and fires what is due. */
  private attend(comeOrGo?: () => void): Promise<void> {
    return this.change((room) => {
      comeOrGo?.();
      const seats = [...this.screens].flatMap(({ seat }) => seat ?? []);
      return applyTimers(room, { node: NODE, seats, liveNodes: new Set([NODE]) }, this.world);
    });
  }

  /** One change at a time, as the engine may wait for its world. */
  private change(apply: (room: Room) => Promise<Room>): Promise<void> {
    const done = this.line.then(async () => {
      const next = await apply(this.room);
      const ended = roundEnded(this.room, next);
      if (ended) this.finished = [...this.finished, ended];
      if (next.version !== this.room.version) this.keeping?.save({ room: next, finished: this.finished });
      this.room = next;
      this.show();
      this.sleep();
    });
    this.line = done.catch(() => {});
    return done;
  }

  private show(): void {
    const viewOf = viewsOf(this.room, this.world.now());
    for (const screen of this.screens) {
      if (screen.seat === undefined || seatOf(this.room, screen.seat))
        screen.listener.view(viewOf(screen.seat));
      else if (this.screens.delete(screen)) screen.listener.closed(UNSEATED);
    }
  }

  /** With nobody looking the room stands still, and keeps no process alive. */
  private sleep(): void {
    clearTimeout(this.timer);
    const due = this.screens.size > 0 ? wakeAt(this.room) : undefined;
    if (due !== undefined) this.timer = setTimeout(() => this.attend(), due - this.world.now());
  }
}
