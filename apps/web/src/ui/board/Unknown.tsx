import './board.css';

/** Stands in for a board that has no phrase yet. */
export function Unknown() {
  return (
    <p className="thinking hand" aria-hidden="true">
      <span>?</span>
      <span>?</span>
      <span>?</span>
    </p>
  );
}
