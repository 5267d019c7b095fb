import type { ListProgress } from '@hangman/protocol';
import { listNameOf } from '../../lib/names.ts';
import { keyOfList } from '../../lib/saved-lists.ts';
import { Link } from '../../ui/Button.tsx';
import { LearnRow } from './LearnRow.tsx';

export const pageOfList = (id: string) => `${keyOfList(id) ? 'lists' : 'l'}/${id}`;

export function LearnedLists({ lists }: { lists: ListProgress[] }) {
  return (
    <ul className="bare-list stack">
      {lists.map((list) => (
        <li key={list.id}>
          <LearnRow id={list.id} progress={list}>
            <Link to={pageOfList(list.id)}>
              <bdi>{listNameOf(list)}</bdi>
            </Link>
          </LearnRow>
        </li>
      ))}
    </ul>
  );
}
