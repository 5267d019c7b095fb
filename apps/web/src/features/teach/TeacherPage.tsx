import type { Problem } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { PrivateLinkDialog, PrivateLinkOffer } from '../../game/keys/PrivateLink.tsx';
import { forgetPage } from '../../game/keys/page.ts';
import CreateDialog from '../../game/setup/CreateDialog.tsx';
import { announce } from '../../lib/announce.ts';
import { problemOf } from '../../lib/api.ts';
import { keyring, syncKeyring } from '../../lib/keyring.ts';
import { reasonFor } from '../../lib/refusal.ts';
import { useTask } from '../../lib/requests.ts';
import { savedHomework, savedLessons } from '../../lib/saved-reports.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { Lead, Shell } from '../../ui/Page.tsx';
import { Arrival } from './Arrival.tsx';
import { useDesk } from './desk.ts';
import { Entry } from './Entry.tsx';
import { Folded } from './Folded.tsx';
import { Lists } from './Lists.tsx';
import styles from './TeacherPage.module.css';

const { page: words, link } = teaching;

/** Takes in what other computers have changed, on arriving and on coming back. Gives what went wrong. */
function useSync() {
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    const sync = () =>
      void syncKeyring()
        .then(() => undefined, problemOf)
        .then(setProblem);
    sync();
    addEventListener('focus', sync);
    return () => removeEventListener('focus', sync);
  }, []);
  return problem;
}

async function forget() {
  await forgetPage();
  announce(link.forgotten);
}

function KeptLink() {
  const [open, setOpen] = useState(false);
  const task = useTask();
  return (
    <div className="stack tight">
      <div className="row">
        <Button size="small" icon="lock" onClick={() => setOpen(true)}>
          {link.show}
        </Button>
        <ConfirmButton
          kind="quiet"
          size="small"
          icon="leave"
          ask={link.forgetAsk}
          help={link.forgetHelp}
          yes={link.forgetYes}
          busy={task.busy}
          onConfirm={() => task.run(forget)}
        >
          {link.forget}
        </ConfirmButton>
      </div>
      <Refused problem={task.problem} />
      {open && <PrivateLinkDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** A class with every setting at hand, or with phrases that the teacher types. */
function HostClass() {
  const [open, setOpen] = useState(false);
  return (
    <div className="row">
      <Button icon="people" onClick={() => setOpen(true)}>
        {text.create.class.title}
      </Button>
      <p className="soft small">{words.hostHelp}</p>
      {open && <CreateDialog kind="class" onClose={() => setOpen(false)} />}
    </div>
  );
}

export default function TeacherPage() {
  const { kept, unsent } = useStore(keyring);
  const [homework, lessons] = [useStore(savedHomework), useStore(savedLessons)];
  const problem = useSync();
  useDesk();
  return (
    <Shell title={words.title} layout="wide" mainClassName={styles.page}>
      <div className="stack tight">
        <h1>{words.title}</h1>
        <Lead>{words.lead}</Lead>
      </div>
      <Arrival />
      <HostClass />
      {kept ? <KeptLink /> : <PrivateLinkOffer />}
      {problem && unsent.length > 0 && (
        <Notice icon="warning">
          {link.unsent} {reasonFor(problem)}
        </Notice>
      )}
      <div className={styles.parts}>
        <Lists />
        <div className="stack">
          <section className="card stack tight">
            <h2>{words.homework}</h2>
            <Folded items={homework} empty={<p className="soft">{words.noHomework}</p>}>
              {({ id, name, count, due }) => (
                <Entry to={`teach/homework/${id}`} name={name} detail={teaching.setting.terms(count, due)} />
              )}
            </Folded>
          </section>
          <section className="card stack tight">
            <h2>{words.lessons}</h2>
            <Folded items={lessons} empty={<p className="soft">{words.noLessons}</p>}>
              {({ id, name, at }) => (
                <Entry
                  to={`teach/lessons/${id}`}
                  name={name || teaching.report.lesson}
                  detail={words.lessonDetail(id, at)}
                />
              )}
            </Folded>
          </section>
        </div>
      </div>
    </Shell>
  );
}
