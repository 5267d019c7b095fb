import { describeList } from '../../game/setup/ListPicker.tsx';
import { useApi } from '../../lib/answers.ts';
import { listNameOf } from '../../lib/names.ts';
import type { Params } from '../../lib/router.ts';
import { keyOfList, pageOfList } from '../../lib/saved-lists.ts';
import { teaching } from '../../locales/teach.ts';
import { Link } from '../../ui/Button.tsx';
import { Figure } from '../../ui/board/Figure.tsx';
import { Paper } from '../../ui/board/Paper.tsx';
import { Shell } from '../../ui/Page.tsx';
import { LearnCard } from './LearnCard.tsx';
import { MissingList } from './MissingList.tsx';
import { PlayModes } from './PlayModes.tsx';
import styles from './PlayPage.module.css';

const words = teaching.playing;

export default function PlayPage({ id = '' }: Params) {
  const { value: list, ...request } = useApi('GET lists/:id', { id });
  if (!list) return <MissingList id={id} {...request} />;
  return (
    <Shell title={listNameOf(list)} layout="column" mainClassName={styles.page}>
      <Paper className={styles.cover}>
        <div aria-hidden="true">
          <Figure className={styles.figure} picture="balloons" misses={0} limit={6} />
        </div>
        <div className="stack tight">
          <h1 dir="auto">{listNameOf(list)}</h1>
          <p>{describeList(list)}</p>
          <p className="soft small">{words.secret}</p>
        </div>
      </Paper>
      <LearnCard list={list} />
      <PlayModes list={list} />
      <p className={styles.aside}>
        {keyOfList(id) ? <Link to={pageOfList(id)}>{words.edit}</Link> : <Link to="lists">{words.make}</Link>}
      </p>
    </Shell>
  );
}
