import { alphabetFor, type Role, standingOf, type View } from '@hangman/engine';
import type { FinishedRound } from '@hangman/protocol';
import { api } from '../../../lib/api.ts';
import { renamed } from '../../../lib/names.ts';
import { stored } from '../../../lib/storage.ts';
import { hasEnded, ownPlayer } from '../reading.ts';

/** The round that a person is looking at, the part that they had in it, and whether they have moved on. */
interface Bookmark {
  code: string;
  round: number;
  part: Role;
  done?: true;
}

// A seat is one person in every tab. A spectator is only known to be the same person within a tab.
const seatMarks = stored<Bookmark[]>('bookmarks', []);
const spectatorMarks = stored<Bookmark[]>('bookmarks', [], 'sessionStorage');

export interface Shown {
  /** The room as this screen shows it: behind the server, while a result is held. */
  view: View;
  part: Role;
  /** This person has asked for the next round, which someone else must start. */
  ready: boolean;
}

function partIn(view: View): Role {
  const player = ownPlayer(view);
  const cameLate = player?.waiting || (hasEnded(view) && player?.wins === 0 && player.losses === 0);
  return cameLate ? 'spectator' : view.you.role;
}

/** The view of a round that ended while this screen was not there to see it. */
function viewOfFinished(live: View, finished: FinishedRound): View {
  const { number, phrase, clue, language, accents, missLimit, moves, closing } = finished;
  const { misses: _, ...standing } = standingOf({ phrase, language, accents, misses: missLimit, moves });
  const keyboard = alphabetFor(finished).keys;
  const round = { ...standing, number, phrase, clue, language, accents, missLimit, keyboard, awaited: [] };
  return renamed({ ...live, round, match: closing?.match, standings: closing?.standings });
}

/** Keeps a result on this screen until its person moves on, whatever the room has done since. */
export function createHold(code: string, seated: boolean, onShow: (shown: Shown) => void) {
  const marks = seated ? seatMarks : spectatorMarks;
  const bookmark = () => marks.get().find((mark) => mark.code === code);
  const save = (mark: Bookmark) =>
    marks.set([mark, ...marks.get().filter((each) => each.code !== code)].slice(0, 30));
  let live: View | undefined;
  let shown: View | undefined;
  let fetching = false;

  function show(view: View, mark?: Bookmark) {
    shown = view;
    const own = mark?.round === view.round.number ? mark : undefined;
    onShow({ view, part: own?.part ?? view.you.role, ready: own?.done ?? false });
  }

  async function recover(mark: Bookmark, room: View) {
    fetching = true;
    const finished = await api<FinishedRound>(`rooms/${code}/rounds/${mark.round}`).catch(() => undefined);
    fetching = false;
    if (bookmark()?.round !== mark.round) return update();
    if (!finished || finished.outcome === 'skipped') return save({ ...mark, done: true });
    shown = viewOfFinished(room, finished);
    update();
  }

  function update() {
    if (!live || fetching) return;
    const mark = bookmark();
    const { number, status } = live.round;
    if (mark && !mark.done && mark.round < number) {
      if (shown?.round.number === mark.round && hasEnded(shown)) show(shown, mark);
      else void recover(mark, live);
      return;
    }
    const part = partIn(live);
    const unmarked = !mark || mark.round < number;
    // Saving comes back here, through the subscription.
    if (status !== 'choosing' && unmarked) save({ code, round: number, part });
    else show(live, mark);
  }

  function amend(change: Partial<Bookmark>) {
    const mark = bookmark();
    if (mark) save({ ...mark, ...change });
  }

  return {
    stop: marks.subscribe(update),
    receive(view: View) {
      const reseated = live?.round.number === view.round.number && partIn(live) !== partIn(view);
      live = view;
      if (reseated && !hasEnded(view) && bookmark()?.round === view.round.number)
        amend({ part: partIn(view) });
      else update();
    },
    moveOn: () => amend({ done: true }),
    stay: () => amend({ done: undefined }),
  };
}
