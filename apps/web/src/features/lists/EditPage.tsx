import type { OwnList } from '@hangman/protocol';
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { announce } from '../../lib/announce.ts';
import { useApi } from '../../lib/requests.ts';
import type { Params } from '../../lib/router.ts';
import { keepList, keyOfList } from '../../lib/saved-lists.ts';
import { historyState } from '../../lib/storage.ts';
import { text } from '../../locales/index.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { DeadEnd, Lead, Shell } from '../../ui/Page.tsx';
import { describeList } from '../settings/ListPicker.tsx';
import styles from './EditPage.module.css';
import { ListTools } from './ListTools.tsx';
import { MissingList } from './MissingList.tsx';
import { PlayModes } from './PlayModes.tsx';
import { type Editable, justSaved, useUploadsOn } from './requests.ts';
import { Skipped } from './Skipped.tsx';
import { Words } from './Words.tsx';

const words = text.editing;

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The remembered key, or else the one in a private link's fragment, which is never sent in an address. */
function useKey(id: string): string | undefined {
  const linked = useSyncExternalStore(onHashChange, () => /^#(\w+)/.exec(location.hash)?.[1]);
  const [remembered] = useState(() => keyOfList(id));
  return keyOfList(id) ?? remembered ?? linked;
}

function Editor({ first, listKey }: { first: OwnList; listKey: string }) {
  const [list, setList] = useState(first);
  const [fresh] = useState(() => justSaved.get());
  const uploadsOn = useUploadsOn();
  // The key is kept before the page shows, so that leaving at once cannot lose it.
  useLayoutEffect(() => {
    keepList(list, listKey);
    // The address bar may be on a projector, or be copied as the link to play.
    if (location.hash) history.replaceState(historyState(), '', location.pathname);
  }, [list, listKey]);
  useEffect(() => {
    if (fresh) announce(words.saved);
    justSaved.set(undefined);
  }, [fresh]);
  const editable: Editable = { list, listKey, onChange: setList };
  return (
    <Shell title={list.name} layout="wide">
      <div className="stack tight">
        <div className="row">
          <LinkButton to="lists" kind="quiet" size="small" icon="back" className={styles.back}>
            {words.back}
          </LinkButton>
        </div>
        <h1 dir="auto">{list.name}</h1>
        <Lead>{describeList(list)}</Lead>
      </div>
      {fresh?.id === list.id && <Skipped preview={fresh.reading} />}
      <PlayModes list={list} across />
      <div className={styles.parts}>
        <ListTools editable={editable} uploadsOn={uploadsOn} />
        <Words editable={editable} uploadsOn={uploadsOn} />
      </div>
    </Shell>
  );
}

export default function EditPage({ id = '' }: Params) {
  const key = useKey(id);
  const { value, ...request } = useApi<OwnList>(key && `lists/${id}`, key);
  if (!key || request.problem?.code === 'wrong_key') {
    return (
      <DeadEnd title={words.locked} lead={words.lockedHelp}>
        <LinkButton to={`l/${id}`} kind="primary">
          {text.playing.title}
        </LinkButton>
      </DeadEnd>
    );
  }
  return value ? <Editor first={value} listKey={key} /> : <MissingList id={id} {...request} />;
}
