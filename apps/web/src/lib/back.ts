import { historyState } from './storage.ts';

// Android's Back closes a <dialog> by itself. An iPhone's swipe and a desktop's button only walk the history,
// so each open dialog has an entry there, at the address of its page.

const closers: (() => void)[] = [];
const waiting: { depth: number; work(): void }[] = [];
let travelling = false;

/** How many dialogs the current history entry stands for. */
export const dialogDepth = (): number => history.state?.dialogs ?? 0;

function closeAbove(depth: number) {
  for (const close of closers.splice(depth).reverse()) close();
}

/** Brings the history in step with the open dialogs. Going back takes time, and ends in `popstate`. */
function settle() {
  if (travelling) return;
  const surplus = dialogDepth() - (waiting[0]?.depth ?? closers.length);
  if (surplus > 0) {
    travelling = true;
    history.go(-surplus);
    return;
  }
  for (const { work } of waiting.splice(0)) work();
  for (let dialogs = dialogDepth() + 1; dialogs <= closers.length; dialogs++) {
    history.pushState({ ...historyState(), dialogs }, '');
  }
}

addEventListener('popstate', () => {
  if (!travelling) closeAbove(dialogDepth());
  travelling = false;
  settle();
});

// A refresh keeps a dialog's entry, but not the dialog.
settle();

/** Lets Back call `close`, until the function that this gives is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  // Later, so that dialogs which come and go in one drawing make one change.
  queueMicrotask(settle);
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    queueMicrotask(settle);
  };
}

/** Closes every dialog, and does `work` once at most `depth` of their entries are left. */
export function leaveDialogs(depth: number, work: () => void) {
  closeAbove(0);
  waiting.push({ depth, work });
  settle();
}
