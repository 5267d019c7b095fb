import type { Problem } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { PrivateLinkDialog, PrivateLinkOffer } from '../../game/keys/PrivateLink.tsx';
import { forgetPage } from '../../game/keys/page.ts';
import { useClassChoice } from '../../game/lesson/class-choice.tsx';
import { oneScreenOn } from '../../game/lesson/presets.ts';
import CreateDialog from '../../game/setup/CreateDialog.tsx';
import { startRoom } from '../../game/setup/start.ts';
import { announce } from '../../lib/announce.ts';
import { problemOf } from '../../lib/api.ts';
import { keyring, syncKeyring } from '../../lib/keyring.ts';
import { reasonFor } from '../../lib/refusal.ts';
import { useTask } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { Lead, Shell } from '../../ui/Page.tsx';
import { Arrival } from './Arrival.tsx';
import { Classes } from './Classes.tsx';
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

/** The ways to teach with no list: a room with every setting at hand, or a typed phrase on this screen. */
function OwnPhrases() {
  const [open, setOpen] = useState(false);
  const { chosen, field } = useClassChoice();
  const task = useTask();
  return (
    <div className="stack tight">
      <div className="row">
        <Button icon="people" onClick={() => setOpen(true)}>
          {text.create.class.title}
        </Button>
        <Button
          icon="screen"
          busy={task.busy}
          onClick={() => task.run(() => startRoom('screen', oneScreenOn()))}
        >
          {words.typePhrase}
        </Button>
        <p className="soft small">{words.hostHelp}</p>
      </div>
      <Refused problem={task.problem} />
      {open && (
        <CreateDialog kind="class" forClass={chosen} onClose={() => setOpen(false)}>
          {field}
        </CreateDialog>
      )}
    </div>
  );
}

export default function TeacherPage() {
  const { kept, unsent } = useStore(keyring);
  const problem = useSync();
  return (
    <Shell title={words.title} layout="wide" mainClassName={styles.page}>
      <div className="stack tight">
        <h1>{words.title}</h1>
        <Lead>{words.lead}</Lead>
      </div>
      <Arrival />
      <OwnPhrases />
      {kept ? <KeptLink /> : <PrivateLinkOffer />}
      {problem && unsent.length > 0 && (
        <Notice icon="warning">
          {link.unsent} {reasonFor(problem)}
        </Notice>
      )}
      <div className={styles.parts}>
        <Lists />
        <Classes />
      </div>
    </Shell>
  );
}
