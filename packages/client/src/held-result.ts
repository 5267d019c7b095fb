import type { View } from '@hangman/engine';
import type { FinishedRound } from '@hangman/protocol';
import { viewOfFinished, withoutRemovedPlayers } from './past-view.ts';
import type { Store } from './store.ts';
import { hasEnded } from './view.ts';

/** The round that a person is looking at in a room, and whether they have moved on from it. */
export interface Bookmark {
  code: string;
  round: number;
  done?: true;
}

const MOST_BOOKMARKS = 30;

export interface Shown {
  /** The room as this screen shows it: behind the live one, while a result is held. */
  view: View;
  /** This person has asked for the next round, which someone else must start. */
  ready: boolean;
}

interface Options {
  bookmarks: Store<Bookmark[]>;
  finishedRound(number: number): Promise<FinishedRound | undefined>;
  onShow(shown: Shown): void;
}

/** Keeps a result on this screen until its person moves on, whatever the room has done since, except in a group. */
export function holdResults({ bookmarks, finishedRound, onShow }: Options) {
  let live: View | undefined;
  let shown: View | undefined;
  let fetching = false;

  const bookmark = () => bookmarks.get().find(({ code }) => code === live?.code);

  /** Saving comes back to `update`, through the subscription, as a change in another tab does. */
  function save(mark: Omit<Bookmark, 'code'>) {
    if (!live) return;
    const { code } = live;
    const others = bookmarks.get().filter((each) => each.code !== code);
    bookmarks.set([{ ...mark, code }, ...others].slice(0, MOST_BOOKMARKS));
  }

  function show(view: View, mark?: Bookmark) {
    shown = view;
    onShow({ view, ready: mark?.round === view.round.number && mark.done === true });
  }

  async function recover({ round }: Bookmark, room: View) {
    fetching = true;
    const finished = await finishedRound(round).catch(() => undefined);
    fetching = false;
    if (bookmark()?.round !== round) return update();
    if (!finished || finished.outcome === 'skipped') return save({ round, done: true });
    shown = viewOfFinished(room, finished);
    update();
  }

  function update() {
    if (!live || fetching) return;
    const mark = bookmark();
    const { number, status } = live.round;
    // No earlier word stays on a screen while one is spelled.
    const mayHold = !live.traits.followsHost && !live.round.spelling;
    if (mark && !mark.done && mark.round < number && mayHold) {
      if (shown?.round.number === mark.round && hasEnded(shown))
        show(withoutRemovedPlayers(shown, live), mark);
      else void recover(mark, live);
    } else if (status !== 'choosing' && (!mark || mark.round < number)) save({ round: number });
    else show(live, mark);
  }

  function markDone(done: true | undefined) {
    const mark = bookmark();
    if (mark) save({ round: mark.round, done });
  }

  const stop = bookmarks.subscribe(update);
  return {
    stop,
    /** `first` is the first view of a connection, which may be older than what this screen has seen. */
    receive(view: View, first: boolean) {
      live = view;
      const mark = bookmark();
      const { number } = view.round;
      const ahead = mark && (mark.round > number || (mark.round === number && mark.done && !hasEnded(view)));
      if (first && ahead) save({ round: number });
      else update();
    },
    moveOn: () => markDone(true),
    stay: () => markDone(undefined),
    /** For someone who has lost their seat: if they come back, it is to the live round. */
    forget(code: string) {
      stop();
      const others = bookmarks.get().filter((each) => each.code !== code);
      const seen = live && hasEnded(live) ? [{ code, round: live.round.number, done: true } as const] : [];
      bookmarks.set([...seen, ...others]);
    },
  };
}
