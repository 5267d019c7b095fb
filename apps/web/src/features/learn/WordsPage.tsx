import { vocabularyListId } from '@hangman/engine';
import { useState } from 'react';
import MoveDialog from '../../game/keys/MoveDialog.tsx';
import { LearnedLists } from '../../game/learn/LearnedLists.tsx';
import { LearnRow } from '../../game/learn/LearnRow.tsx';
import { findList, ListChoice } from '../../game/setup/ListChoice.tsx';
import { describeList } from '../../game/setup/ListPicker.tsx';
import { useApi } from '../../lib/answers.ts';
import { canLearn, eraseLearning, learners, useLearning } from '../../lib/learning.ts';
import { useTask } from '../../lib/requests.ts';
import { pageOfList, savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { friends } from '../../locales/friends.ts';
import { language } from '../../locales/language.ts';
import { learn } from '../../locales/learn.ts';
import { Button, Link, LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';

const words = learn.page;

function OwnLists() {
  const saved = useStore(savedLists);
  const takesLists = useApi('GET info', {}).value?.uploads ?? true;
  if (!takesLists && saved.length === 0) return null;
  return (
    <section className="card stack tight">
      <div className="row apart">
        <h2>{words.own}</h2>
        {takesLists && (
          <LinkButton to="lists" icon="plus">
            {words.make}
          </LinkButton>
        )}
      </div>
      {saved.length === 0 && <p className="soft">{words.none}</p>}
      <ul className="bare-list stack tight">
        {saved.map((list) => (
          <li key={list.id}>
            <Link to={pageOfList(list.id)}>
              <bdi>{list.name}</bdi>
            </Link>
            <p className="soft small">{describeList(list)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function ReadyMade() {
  const { value, problem, reload } = useApi('GET lists', {});
  const [id, setId] = useState(vocabularyListId(language === 'en' ? 'es' : 'en'));
  const lists = value?.lists.filter(canLearn) ?? [];
  const chosen = findList(lists, id) ?? lists[0];
  if (!chosen) return <Refused problem={problem} onRetry={reload} />;
  return (
    <section className="card stack">
      <h2>{words.bundled}</h2>
      <ListChoice lists={lists} chosen={chosen} onChoose={setId} help={describeList(chosen)} />
      <LearnRow id={chosen.id} />
    </section>
  );
}

function Keeping() {
  const [moving, setMoving] = useState(false);
  const task = useTask();
  return (
    <div className="stack tight">
      <p className="soft small">{words.kept}</p>
      <div className="row">
        <Button size="small" icon="share" onClick={() => setMoving(true)}>
          {friends.moving.open}
        </Button>
        <ConfirmButton
          kind="quiet"
          size="small"
          icon="bin"
          busy={task.busy}
          ask={words.eraseAsk}
          help={words.eraseHelp}
          yes={words.erase}
          onConfirm={() => task.run(eraseLearning)}
        >
          {words.erase}
        </ConfirmButton>
      </div>
      <Refused problem={task.problem} />
      {moving && <MoveDialog onClose={() => setMoving(false)} />}
    </div>
  );
}

/** The lists that someone is learning or has made, and others to take up. */
export default function WordsPage() {
  const { lists = [], problem, reload } = useLearning();
  const isLearner = useStore(learners).length > 0;
  return (
    <Page title={words.title} lead={words.lead}>
      <Refused problem={problem} onRetry={reload} />
      {lists.length > 0 && (
        <section className="card stack tight">
          <h2>{words.learning}</h2>
          <LearnedLists lists={lists} />
        </section>
      )}
      <OwnLists />
      <ReadyMade />
      {isLearner && <Keeping />}
    </Page>
  );
}
