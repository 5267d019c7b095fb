import { text } from '../../locales/index.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { NewList } from './NewList.tsx';
import { useUploadsOn } from './requests.ts';
import { SavedLists } from './SavedLists.tsx';

const words = text.lists;

export default function ListsPage() {
  return (
    <Page title={words.title} lead={words.lead} wide>
      {useUploadsOn() ? <NewList /> : <Notice icon="lock">{words.off}</Notice>}
      <SavedLists />
    </Page>
  );
}
