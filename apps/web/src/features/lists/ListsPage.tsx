import { learn } from '../../locales/learn.ts';
import { listsText } from '../../locales/lists.ts';
import { teaching } from '../../locales/teach.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { NewList } from './NewList.tsx';
import { useUploadsOn } from './requests.ts';

const words = listsText.lists;

export default function ListsPage() {
  return (
    <Page title={words.title} lead={words.lead} wide>
      {useUploadsOn() ? <NewList /> : <Notice icon="lock">{words.off}</Notice>}
      <div className="row">
        <LinkButton to="learn" icon="file">
          {learn.page.own}
        </LinkButton>
        <LinkButton to="teach" kind="quiet">
          {teaching.page.all}
        </LinkButton>
      </div>
    </Page>
  );
}
