import type { ReactNode } from 'react';
import { LearnedLists } from '../../game/learn/LearnedLists.tsx';
import { useLearning } from '../../game/learn/learning.ts';
import { learn } from '../../locales/learn.ts';
import { Link } from '../../ui/Button.tsx';

const SHOWN = 2;

export default function LearningCard({ otherwise }: { otherwise?: ReactNode }) {
  const { lists = [] } = useLearning();
  if (lists.length === 0) return otherwise;
  return (
    <section className="card stack tight">
      <h2>
        <Link to="learn">{learn.page.title}</Link>
      </h2>
      <LearnedLists lists={lists.slice(0, SHOWN)} />
    </section>
  );
}
