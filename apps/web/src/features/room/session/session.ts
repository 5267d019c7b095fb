import { type Action, type Command, type Problem, Refusal, type View } from '@hangman/engine';
import type { Answer, Rating, Reaction } from '@hangman/protocol';
import { renamed } from '../../../lib/names.ts';
import { createStore } from '../../../lib/store.ts';
import { text } from '../../../locales/index.ts';
import { createHold, type Shown } from './hold.ts';
import { createOutbox } from './outbox.ts';
import { openSocket } from './socket.ts';

export interface RoomState extends Partial<Shown> {
  /** The room as the server last told it. */
  live?: View;
  /** When the turn clock runs out, on `performance.now()`. */
  deadline?: number;
  link: 'connecting' | 'online' | 'offline';
  /** Why the room has turned this screen away. */
  closed?: Problem;
  /** The room as it was when this person asked to leave it. */
  leaving?: View;
  /** The same, once they have left. */
  farewell?: View;
  pending: Command[];
  refusal?: Problem;
  audience: number;
  messages: { id: number; player: number; name: string; text: string }[];
  reactions: { id: number; name?: string; emoji: Reaction }[];
}

/** Refusals of a move that the game has overtaken. The screen already shows why. */
const OVERTAKEN = ['wrong_round', 'round_over'];

const ANSWER_MS = 8000;
export const DOUBLE_CLICK_MS = 400;

async function answerOf<T>(asked: Promise<Answer<T>>): Promise<T> {
  const answer = await asked.catch(() => {
    throw new Refusal('offline', text.common.offline);
  });
  if (!answer.ok) throw Refusal.of(answer.error);
  return answer;
}

/** One screen's connection to a room. It lives outside React, which only reads its state. */
export function openSession(code: string, token: string | undefined) {
  const state = createStore<RoomState>({
    link: 'connecting',
    pending: [],
    audience: 0,
    messages: [],
    reactions: [],
  });
  const patch = (change: Partial<RoomState>) => state.set({ ...state.get(), ...change });
  let count = 0;
  let latest = { action: '', at: 0 };

  const { socket, stop } = openSocket(code, token, (closed) =>
    patch({ closed, farewell: state.get().leaving }),
  );
  const enqueue = createOutbox(socket, (pending) => patch({ pending }));
  const hold = createHold(code, token !== undefined, patch);
  const post = (action: Action) => enqueue(action, state.get().live?.round.number ?? 0);

  socket.on('view', (view) => {
    const live = renamed(view);
    if (live.version < (state.get().live?.version ?? 0)) return patch({ link: 'online' });
    const { timeLeft } = live.round;
    patch({
      live,
      link: 'online',
      deadline: timeLeft === undefined ? undefined : performance.now() + timeLeft,
    });
    hold.receive(live);
  });
  socket.on('disconnect', (reason) => reason === 'io client disconnect' || patch({ link: 'offline' }));
  socket.on('connect_error', () => patch({ link: 'offline' }));
  socket.on('audience', (audience) => patch({ audience }));
  socket.on('chat', (message) =>
    patch({ messages: [...state.get().messages, { ...message, id: ++count }].slice(-100) }),
  );
  socket.on('reaction', (reaction) =>
    patch({ reactions: [...state.get().reactions, { ...reaction, id: ++count }].slice(-12) }),
  );

  /** A double click must not buy two hints. A repeated letter costs nothing, and is explained. */
  function isEcho(action: Action): boolean {
    const before = latest;
    latest = { action: JSON.stringify(action), at: performance.now() };
    return (
      action.type !== 'guess' && latest.action === before.action && latest.at - before.at < DOUBLE_CLICK_MS
    );
  }

  /** Sends a command, and shows a refusal beside the game. Says whether the game went on. */
  async function act(action: Action): Promise<boolean> {
    if (isEcho(action)) return true;
    patch({ refusal: undefined });
    const answer = await post(action);
    if (answer.ok || OVERTAKEN.includes(answer.error.code)) return true;
    patch({ refusal: answer.error });
    return false;
  }

  async function moveOn() {
    const { view, live } = state.get();
    const starts = view?.round.number === live?.round.number && live?.you.can.includes('next');
    hold.moveOn();
    if (starts && !(await act({ type: 'next' }))) hold.stay();
  }

  async function leave(): Promise<void> {
    const { view, live } = state.get();
    // A rematch has cleared the scores that this screen still shows.
    patch({ leaving: view?.match?.over ? view : live });
    const answer = await post({ type: 'leave' });
    if (!answer.ok && answer.error.code === 'wrong_round') return leave();
    stop();
    patch({ farewell: state.get().leaving });
  }

  const asking = () => socket.timeout(ANSWER_MS);
  return {
    state,
    act,
    moveOn,
    leave,
    /** Sends a command from a form, which shows the Refusal that this throws. */
    send: (action: Action) => answerOf(post(action)),
    refuse: (refusal: Problem | undefined) => patch({ refusal }),
    say: (message: string) => answerOf(asking().emitWithAck('chat', { text: message })),
    react: (emoji: Reaction) => answerOf(asking().emitWithAck('react', { emoji })),
    rate: (phrase: string) => answerOf<Rating>(asking().emitWithAck('rate', { phrase })),
    close() {
      stop();
      hold.stop();
    },
  };
}

export type Session = ReturnType<typeof openSession>;
