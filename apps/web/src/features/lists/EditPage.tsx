import type { OwnList } from '@hangman/protocol';
import { useEffect, useLayoutEffect, useState } from 'react';
import { PrivateLinkOffer } from '../../game/keys/PrivateLink.tsx';
import { describeList } from '../../game/setup/ListPicker.tsx';
import { announce } from '../../lib/announce.ts';
import { useApi } from '../../lib/answers.ts';
import { fragment } from '../../lib/fragment.ts';
import { type Params, readdress } from '../../lib/router.ts';
import { keepList, keyOfList, listNamed, pageOfList } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { learn } from '../../locales/learn.ts';
import { listsText } from '../../locales/lists.ts';
import { teaching } from '../../locales/teach.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { DeadEnd, Lead, Shell } from '../../ui/Page.tsx';
import styles from './EditPage.module.css';
import { LearnCard } from './LearnCard.tsx';
import { ListTools } from './ListTools.tsx';
import { MissingList } from './MissingList.tsx';
import { PlayModes } from './PlayModes.tsx';
import { type Editable, justSaved, useUploadsOn } from './requests.ts';
import { Skipped } from './Skipped.tsx';
import { Words } from './Words.tsx';

const words = listsText.editing;

/** The remembered key, or else the one in an edit link's fragment, which is never sent in an address. */
function useKey(id: string): string | undefined {
  const linked = /^\w+/.exec(useStore(fragment))?.[0];
  const [remembered] = useState(() => keyOfList(id));
  return keyOfList(id) ?? remembered ?? linked;
}

function Editor({ first, listKey }: { first: OwnList; listKey: string }) {
  const [list, setList] = useState(first);
  const [fresh] = useState(() => justSaved.get());
  const uploadsOn = useUploadsOn();
  // The key is kept before the page shows, so that leaving at once cannot lose it, and leaves the address bar.
  useLayoutEffect(() => {
    keepList(list, listKey);
    readdress(pageOfList(list.id));
  }, [list, listKey]);
  useEffect(() => {
    if (fresh) announce(words.saved);
    justSaved.set(undefined);
  }, [fresh]);
  const editable: Editable = { list, listKey, onChange: setList };
  return (
    <Shell title={list.name} layout="wide">
      <div className="stack tight">
        <div className="row apart">
          <LinkButton to="learn" kind="quiet" size="small" icon="back" className={styles.back}>
            {learn.page.title}
          </LinkButton>
          <LinkButton to="teach" kind="quiet" size="small">
            {teaching.page.back}
          </LinkButton>
        </div>
        <h1 dir="auto">{list.name}</h1>
        <Lead>{describeList(list)}</Lead>
      </div>
      {fresh?.id === list.id && <Skipped preview={fresh.reading} />}
      <PrivateLinkOffer />
      <LearnCard list={list} />
      <PlayModes list={list} owner />
      <div className={styles.parts}>
        <ListTools editable={editable} uploadsOn={uploadsOn} />
        <Words editable={editable} uploadsOn={uploadsOn} />
      </div>
    </Shell>
  );
}

export default function EditPage({ id: name = '' }: Params) {
  const [id] = useState(() => listNamed(name));
  const key = useKey(id);
  const { value, ...request } = useApi('GET lists/:id as owner', key ? { id, key } : undefined);
  if (!key || request.problem?.code === 'wrong_key') {
    return <DeadEnd title={teaching.list.locked} lead={teaching.list.lockedHelp} />;
  }
  return value ? <Editor first={value} listKey={key} /> : <MissingList id={id} {...request} />;
}
