import type { ListSummary } from '@hangman/protocol';
import { useState } from 'react';
import { findList, ListChoice } from '../../game/setup/ListChoice.tsx';
import { useApi } from '../../lib/answers.ts';
import { pageOfList, savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { language } from '../../locales/language.ts';
import { listsText } from '../../locales/lists.ts';
import { languageName } from '../../locales/names.ts';
import { teaching } from '../../locales/teach.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Figure } from '../../ui/board/Figure.tsx';
import { Paper } from '../../ui/board/Paper.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { Entry } from './Entry.tsx';
import { Folded } from './Folded.tsx';
import { ListCard } from './ListCard.tsx';
import styles from './Lists.module.css';

const words = teaching.page;

function detailOf(list: ListSummary): string {
  return words.listDetail(list.size, languageName(list.language));
}

function NoLists({ children }: { children: string }) {
  return (
    <Paper className={styles.none}>
      <div aria-hidden="true">
        <Figure className={styles.figure} picture="balloons" misses={0} limit={6} />
      </div>
      <p className="hand">{children}</p>
    </Paper>
  );
}

function ReadyMade() {
  const { value, problem } = useApi('GET lists', {});
  const [id, setId] = useState(language === 'en' ? 'animals' : `pictures-${language}`);
  const lists = value?.lists ?? [];
  const chosen = findList(lists, id) ?? lists[0];
  if (!chosen) return <Refused problem={problem} />;
  return (
    <ListCard list={chosen} stacked>
      <div className="stack tight">
        <h3>{words.bundled}</h3>
        <ListChoice lists={lists} chosen={chosen} onChoose={setId} />
      </div>
    </ListCard>
  );
}

/** The teacher's own lists, and the server's. */
export function Lists() {
  const saved = useStore(savedLists).filter(({ gone }) => !gone);
  const takesLists = useApi('GET info', {}).value?.uploads ?? true;
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{words.lists}</h2>
        <div className="row">
          <LinkButton to="stats" kind="quiet" size="small" icon="chart">
            {words.stats}
          </LinkButton>
          {takesLists && (
            <LinkButton to="lists" kind="primary" icon="plus">
              {words.newList}
            </LinkButton>
          )}
        </div>
      </div>
      <Folded items={saved} empty={<NoLists>{takesLists ? words.noLists : listsText.lists.off}</NoLists>}>
        {(list) => (
          <ListCard list={list}>
            <Entry to={pageOfList(list.id)} name={list.name} detail={detailOf(list)} />
          </ListCard>
        )}
      </Folded>
      <ReadyMade />
    </section>
  );
}
