import { type Action, type Command, type Problem, problem, Refusal, type View } from '@hangman/engine';
import type { Answer, ChatMessage, Reaction } from '@hangman/protocol';
import { type Bookmark, holdResults, type Shown } from './held-result.ts';
import { type Message, readUpTo, withMessage } from './messages.ts';
import { createOutbox, newId } from './outbox.ts';
import { viewOfFinished } from './past-view.ts';
import { createStore, type Store } from './store.ts';
import type { Transport } from './transport.ts';
import { ownPlayer } from './view.ts';

export interface RoomState extends Partial<Shown> {
  /** The room as it last told of itself. */
  live?: View;
  /** When `live` came, on `performance.now()`. Its `timeLeft` and `dealIn` count from then. */
  receivedAt: number;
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
  messages: Message[];
  reactions: { id: number; name?: string; emoji: Reaction }[];
}

interface SessionOptions {
  code: string;
  transport: Transport;
  /** Where the round that this person is looking at is kept. Sessions that share it move on together. */
  bookmarks?: Store<Bookmark[]>;
  /** The chat that this screen had before, which may be more than the room keeps. */
  messages?: RoomState['messages'];
  /** Puts the room's own names, such as the computer's, into the screen's language. */
  translate?(view: View): View;
  /** The same for a name that comes with chat or a reaction. The room may have `dealt` it. */
  translateName?(name: string, dealt?: boolean): string;
}

/** Refusals of a move that the game has overtaken. The screen already shows why. */
const OVERTAKEN = ['wrong_round', 'round_over'];

const MOVES: Action['type'][] = ['guess', 'solve', 'hint', 'finishWord'];

/** A move that takes longer than this to be answered was held up on its way. */
const HELD_UP_MS = 1000;

/** A refusal is about one stage of the game, and goes with it. */
const stageOf = (view: View) =>
  `${view.round.number} ${view.round.status} ${ownPlayer(view)?.progress?.outcome}`;

export const DOUBLE_CLICK_MS = 400;

function unreachable(): never {
  throw new Refusal('offline', 'The room cannot be reached.');
}

async function answerOf<T>(asked: Promise<Answer<T>>): Promise<T> {
  const answer = await asked.catch(unreachable);
  if (!answer.ok) throw Refusal.of(answer.error);
  return answer;
}

/** One screen's stay in a room, wherever the room is. A screen reads `state`, and calls the rest. */
export function openSession(options: SessionOptions) {
  const { code, transport, bookmarks = createStore<Bookmark[]>([]), translate = (view) => view } = options;
  const state = createStore<RoomState>({
    link: 'connecting',
    receivedAt: 0,
    pending: [],
    audience: 0,
    messages: options.messages ?? [],
    reactions: [],
  });
  const patch = (change: Partial<RoomState>) => state.set({ ...state.get(), ...change });
  let reactionCount = 0;
  /** Messages that came ahead of the first view, which says whose they are. */
  const early: ChatMessage[] = [];
  /** A message that got no answer may have arrived all the same. */
  let unanswered: { text: string; id: string } | undefined;
  let movesPlayed = 0;
  let latest = { action: '', at: 0 };

  const outbox = createOutbox(
    (command) => connection.command(command),
    (pending) => patch({ pending }),
  );
  const held = holdResults({
    bookmarks,
    finishedRound: (number) => connection.finishedRound(number),
    onShow: ({ view, ready }) => patch({ view: translate(view), ready }),
  });

  function post(action: Action) {
    patch({ refusal: undefined });
    return outbox.post(action, state.get().live?.round.number ?? 0);
  }

  function receive(view: View) {
    const { live, link, messages } = state.get();
    const first = link !== 'online';
    if (live && view.version < live.version) {
      if (!first) return;
      // The room has been restored from a backup, and what waits here was meant for another board.
      outbox.discard(view.round.number);
    }
    const isRemoved = ({ player }: { player: number }) => view.removed?.includes(player);
    patch({
      live: translate(view),
      receivedAt: performance.now(),
      link: 'online',
      refusal: live && stageOf(live) === stageOf(view) ? state.get().refusal : undefined,
      messages: messages.some(isRemoved) ? messages.filter((message) => !isRemoved(message)) : messages,
    });
    held.receive(view, first);
    if (!first) return;
    outbox.setOnline(true);
    for (const message of early.splice(0)) hear(message);
    // The room may not have heard of what was read as the last connection died.
    const read = messages.findLast(({ player, unread }) => !unread && player !== view.you.id);
    if (read && view.unhurried) connection.read(read.id);
  }

  function named<Said extends { name?: string }>(said: Said) {
    const name = said.name && options.translateName?.(said.name, state.get().live?.settings.dealtNames);
    return { ...said, name: name || said.name };
  }

  function hear(message: ChatMessage) {
    const { live, messages } = state.get();
    if (live) patch({ messages: withMessage(messages, named(message), live.you.id) });
    else early.push(message);
  }

  const connection = transport({
    view: receive,
    offline() {
      outbox.setOnline(false);
      patch({ link: 'offline' });
    },
    closed(closed) {
      outbox.setOnline(false);
      held.forget(code);
      patch({ closed, farewell: state.get().leaving });
    },
    audience: (audience) => patch({ audience }),
    chat: hear,
    read: ({ id }) => patch({ messages: readUpTo(state.get().messages, id) }),
    reaction: (reaction) =>
      patch({
        reactions: [...state.get().reactions, { ...named(reaction), id: ++reactionCount }].slice(-12),
      }),
  });

  function close() {
    outbox.setOnline(false);
    connection.close();
    held.stop();
  }

  /** A double click must not buy two hints. A repeated letter costs nothing, and is explained. */
  function isEcho(action: Action): boolean {
    const before = latest;
    latest = { action: JSON.stringify(action), at: performance.now() };
    return (
      !('letter' in action) && latest.action === before.action && latest.at - before.at < DOUBLE_CLICK_MS
    );
  }

  /** Sends a command, and shows a refusal beside the game. Says whether the game went on. */
  async function act(action: Action): Promise<boolean> {
    if (isEcho(action)) return true;
    const asked = { at: performance.now(), online: state.get().link === 'online', movesPlayed };
    const answer = await post(action);
    const isMove = MOVES.includes(action.type);
    if (answer.ok && isMove) movesPlayed++;
    if (answer.ok) return true;
    const overtaken = OVERTAKEN.includes(answer.error.code);
    const heldUp = isMove && (!asked.online || performance.now() - asked.at > HELD_UP_MS);
    // A move that this screen's own earlier one has overtaken needs no excuse.
    const tooLate = heldUp && overtaken && asked.movesPlayed === movesPlayed;
    if (overtaken && !tooLate) return true;
    patch({ refusal: tooLate ? problem('round_over.too_late') : answer.error });
    return false;
  }

  /** Lets go of a result, and starts the next round if this person can. */
  async function moveOn() {
    const { view, live } = state.get();
    const starts = view?.round.number === live?.round.number && live?.you.can.includes('next');
    patch({ refusal: undefined });
    held.moveOn();
    if (starts && !(await act({ type: 'next' }))) held.stay();
  }

  /** The latest round before the live one that was played to its end, as this screen would have shown it. */
  async function lastResult(): Promise<View | undefined> {
    const { live } = state.get();
    if (!live) return undefined;
    for (let number = live.round.number - 1; number > 0; number--) {
      const finished = await connection.finishedRound(number).catch(unreachable);
      if (finished?.outcome !== 'skipped') return finished && translate(viewOfFinished(live, finished));
    }
    return undefined;
  }

  async function leave(): Promise<void> {
    const { view, live } = state.get();
    // A rematch has cleared the scores that this screen still shows.
    patch({ leaving: view?.match?.over ? view : live });
    const answer = await post({ type: 'leave' });
    if (!answer.ok && answer.error.code === 'wrong_round') return leave();
    held.forget(code);
    close();
    patch({ farewell: state.get().leaving });
  }

  async function say(text: string): Promise<void> {
    if (unanswered?.text !== text) unanswered = { text, id: newId() };
    await answerOf(connection.chat(text, unanswered.id));
    unanswered = undefined;
  }

  /** Marks every message as read, on all of this seat's screens. */
  function markRead() {
    const { messages } = state.get();
    const last = messages.findLast(({ unread }) => unread);
    if (!last) return;
    patch({ messages: readUpTo(messages, last.id) });
    connection.read(last.id);
  }

  return {
    state,
    act,
    moveOn,
    lastResult,
    leave,
    close,
    /** Sends a command from a form, which shows the Refusal that this throws. */
    send: (action: Action) => answerOf(post(action)),
    refuse: (refusal: Problem | undefined) => patch({ refusal }),
    say,
    markRead,
    react: (emoji: Reaction) => answerOf(connection.react(emoji)),
    rate: (phrase: string) => answerOf(connection.rate(phrase)),
    finishedRound: connection.finishedRound,
  };
}

export type Session = ReturnType<typeof openSession>;
