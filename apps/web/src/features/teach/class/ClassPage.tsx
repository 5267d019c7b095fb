import type { ClassOverview } from '@hangman/protocol';
import { useState } from 'react';
import { PrivateLinkOffer } from '../../../game/keys/PrivateLink.tsx';
import { classAddress } from '../../../game/lesson/addresses.ts';
import { hardWordsTitle, setHomework } from '../../../game/lesson/homework.tsx';
import { api } from '../../../lib/api.ts';
import { downloadWorkbook } from '../../../lib/download.ts';
import { useTask } from '../../../lib/requests.ts';
import type { Params } from '../../../lib/router.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { Folded } from '../Folded.tsx';
import { dropLesson } from '../report/report.ts';
import { PrintButton, ScreenRow, Sheet, Waiting } from '../Sheet.tsx';
import { WordList } from '../WordList.tsx';
import { WorkEntry } from '../WorkEntry.tsx';
import styles from './ClassPage.module.css';
import { RenameDialog } from './NamesDialogs.tsx';
import { OpenClass, type Opened } from './OpenClass.tsx';
import { Pupils } from './Pupils.tsx';
import { rowsOfClass } from './rows.ts';

const words = classes.roll;

/** About a week's homework. */
const HARDEST = 10;

function Hardest({ keyed, overview: { name, hardest } }: Opened) {
  const task = useTask();
  const language = hardest[0]?.language;
  if (!language) return null;
  // Homework is in one language.
  const shown = hardest.filter((word) => word.language === language).slice(0, HARDEST);
  async function set() {
    const body = { count: shown.length, name: hardWordsTitle(name) };
    const list = await api('POST classes/:id/hard-words', { ...keyed, body });
    await setHomework({ list: list.id }, keyed);
  }
  return (
    <section className="card stack tight">
      <h2>{classes.term.hardest}</h2>
      <WordList words={shown} language={language}>
        {({ missed, played }) => classes.term.missedBy(missed, played)}
      </WordList>
      <Refused problem={task.problem} />
      <ScreenRow>
        <Button kind="primary" size="small" icon="pencil" busy={task.busy} onClick={() => task.run(set)}>
          {classes.term.set}
        </Button>
      </ScreenRow>
    </section>
  );
}

/** Who has still to do a piece of homework. */
function Owing({ work, pupils }: { work: ClassOverview['work'][number]; pupils: ClassOverview['pupils'] }) {
  const owing = pupils.filter(({ id }) => !work.finished.includes(id));
  const line = (label: string, started: boolean) => {
    const names = owing.filter(({ id }) => work.started.includes(id) === started).map(({ name }) => name);
    return names.length > 0 && <p className="small">{classes.work.names(label, names)}</p>;
  };
  return (
    <>
      {line(classes.work.notStarted, false)}
      {line(teaching.report.unfinished, true)}
    </>
  );
}

function WorkDone({ keyed, overview: { work, pupils } }: Opened) {
  return (
    <section className="card stack tight">
      <h2>{classes.work.title}</h2>
      <Folded items={work} empty={<Waiting>{classes.term.start}</Waiting>}>
        {(each) => (
          <div className={styles.work}>
            <WorkEntry work={each} classId={keyed.id} finished={each.finished.length} of={pupils.length} />
            {each.kind === 'homework' && <Owing work={each} pupils={pupils} />}
            {each.guests > 0 && <p className="small">{classes.guests.some(each.guests)}</p>}
          </div>
        )}
      </Folded>
    </section>
  );
}

function ClassSheet(opened: Opened) {
  const { keyed, overview, stale, reload, drop } = opened;
  const { name, pupils, work } = overview;
  const [renaming, setRenaming] = useState(false);
  const [saving, deleting] = [useTask(), useTask()];
  async function remove() {
    await api('DELETE classes/:id', keyed);
    for (const { kind, id } of work) if (kind === 'lesson') dropLesson(id);
    drop();
  }
  function closeRenaming() {
    setRenaming(false);
    reload();
  }
  const tools = (
    <>
      <LinkButton
        to={`${classAddress(keyed.id)}/cards`}
        kind={work.length > 0 ? 'plain' : 'primary'}
        size="small"
        icon="people"
      >
        {classes.cards.all}
      </LinkButton>
      <Button
        size="small"
        icon="download"
        onClick={() => saving.run(() => downloadWorkbook(name, rowsOfClass(overview)))}
      >
        {teaching.report.download}
      </Button>
      <PrintButton />
    </>
  );
  return (
    <Sheet title={name} lead={words.size(pupils.length)} {...{ tools, stale }}>
      <Refused problem={saving.problem} />
      <PrivateLinkOffer />
      <div className={styles.parts}>
        <div className="stack">
          <WorkDone {...opened} />
          <Hardest {...opened} />
        </div>
        <Pupils {...opened} />
      </div>
      <Refused problem={deleting.problem} />
      <ScreenRow>
        <Button size="small" icon="pencil" onClick={() => setRenaming(true)}>
          {words.renameClass}
        </Button>
        <ConfirmButton
          size="small"
          icon="bin"
          ask={words.deleteAsk(name)}
          help={words.deleteHelp}
          yes={teaching.report.deleteYes}
          busy={deleting.busy}
          onConfirm={() => deleting.run(remove)}
        >
          {words.delete}
        </ConfirmButton>
      </ScreenRow>
      {renaming && <RenameDialog {...{ keyed, name }} onClose={closeRenaming} />}
    </Sheet>
  );
}

export default function ClassPage({ group = '' }: Params) {
  return <OpenClass id={group}>{(opened) => <ClassSheet {...opened} />}</OpenClass>;
}
