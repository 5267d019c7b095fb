import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { usePrinting } from './printing.ts';

const AT_FIRST = 6;

interface FoldedProps<T> {
  items: T[];
  /** What stands here while there are none. */
  empty: ReactNode;
  children(item: T): ReactNode;
}

/** The first few of a year's worth of things, and the rest on request or on paper. */
export function Folded<T extends { id: string }>({ items, empty, children }: FoldedProps<T>) {
  const [open, setOpen] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const printing = usePrinting();
  if (items.length === 0) return empty;
  const shown = open || printing ? items : items.slice(0, AT_FIRST);
  function unfold() {
    flushSync(() => setOpen(true));
    list.current?.children[AT_FIRST]?.querySelector('a')?.focus();
  }
  return (
    <>
      <ul ref={list} className="bare-list stack tight">
        {shown.map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </ul>
      {shown.length < items.length && (
        <Button kind="quiet" size="small" onClick={unfold}>
          {teaching.page.older(items.length - shown.length)}
        </Button>
      )}
    </>
  );
}
