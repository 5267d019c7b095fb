import type { Entry } from '@hangman/engine';
import './entry-text.css';

export function EntryText({ entry: { phrase, clue, category } }: { entry: Entry }) {
  return (
    <div className="entry-text">
      <bdi className="hand">{phrase}</bdi> {clue && <bdi className="soft small">{clue}</bdi>}{' '}
      {category && <bdi className="list-tag">{category}</bdi>}
    </div>
  );
}
