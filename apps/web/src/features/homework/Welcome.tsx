import { LIMITS } from '@hangman/engine';
import type { AssignmentSummary, LearnerHome } from '@hangman/protocol';
import { useState } from 'react';
import { AsPupil } from '../../game/pupil/AsPupil.tsx';
import { problemOf } from '../../lib/api.ts';
import { pupils } from '../../lib/pupils.ts';
import { useTask } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { pupilWords } from '../../locales/pupils.ts';
import { teaching } from '../../locales/teach.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { InvitationPage, InvitationPicture } from '../../ui/InvitationPage.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { Lead } from '../../ui/Page.tsx';
import { SpokenNotice } from '../../ui/SpokenNotice.tsx';
import { playing, type Start, startAsPupil, startByName } from './starts.ts';

const words = teaching.pupil;

function NewStart({ homework, focused }: { homework: AssignmentSummary; focused: boolean }) {
  // Not the device's remembered name: that may be a nickname, or a brother's.
  const [name, setName] = useState('');
  const [taken, setTaken] = useState(false);
  const task = useTask();
  function start(again?: boolean) {
    setTaken(false);
    return task.run(() =>
      startByName(homework, name.trim(), again).catch((error) => {
        if (problemOf(error).code !== 'name_taken') throw error;
        setTaken(true);
      }),
    );
  }
  return (
    <Form onSubmit={start}>
      <TextField
        label={text.common.yourName}
        value={name}
        onChange={setName}
        maxLength={LIMITS.name}
        autoFocus={focused}
        required
      />
      <Refused problem={task.problem} />
      <Button type="submit" kind="primary" size="large" busy={task.busy}>
        {words.start}
      </Button>
      <p className="soft small">{words.seen}</p>
      {taken && (
        <Dialog title={pupilWords.again} onClose={() => setTaken(false)}>
          <p>{pupilWords.againHelp(name.trim())}</p>
          <div className="stack tight">
            <Button onClick={() => start(true)}>{pupilWords.sameChild}</Button>
            <Button onClick={() => start(false)}>{pupilWords.otherChild}</Button>
          </div>
        </Dialog>
      )}
    </Form>
  );
}

/** Homework by plain link: a name, or those who have started it on this device. */
function ByName({ homework, known }: { homework: AssignmentSummary; known: Start[] }) {
  const [another, setAnother] = useState(false);
  if (another || known.length === 0) return <NewStart homework={homework} focused={another} />;
  return (
    <div className="stack">
      {known.map(({ code, name, finished }) => (
        <Button
          key={code}
          kind={finished ? 'plain' : 'primary'}
          size="large"
          onClick={() => playing.set(code)}
        >
          {finished ? words.seeResult(name) : words.carryOn(name)}
        </Button>
      ))}
      <Button kind="quiet" icon="people" onClick={() => setAnother(true)}>
        {words.someoneElse}
      </Button>
    </div>
  );
}

function ByCard({ homework, notice }: { homework: AssignmentSummary; notice?: string }) {
  const [pupil] = useStore(pupils);
  function label(name: string, home: LearnerHome | undefined) {
    const own = home?.work.find(({ id }) => id === homework.id);
    if (!own?.started) return pupilWords.startAs(name);
    return own.finished ? words.seeResult(name) : words.carryOn(name);
  }
  return (
    <AsPupil notice={notice} label={label} onGo={(chosen) => startAsPupil(homework, chosen)}>
      {pupil && (
        <LinkButton to="me" kind="quiet" icon="back">
          {text.home.pupil(pupil.name)}
        </LinkButton>
      )}
    </AsPupil>
  );
}

interface WelcomeProps {
  homework: AssignmentSummary;
  /** Those who have started it on this device. */
  known: Start[];
  notice?: string;
}

/** The first screen of homework: start, or carry on. */
export function Welcome({ homework, known, notice }: WelcomeProps) {
  const { name, count, due, picture, misses, forClass } = homework;
  const overdue = due !== undefined && Date.parse(due) < Date.now();
  const allDone = known.length > 0 && known.every(({ finished }) => finished);
  return (
    <InvitationPage title={name}>
      <InvitationPicture picture={picture} balloons={misses} />
      <div className="stack tight">
        <h1 dir="auto">{name}</h1>
        <Lead>{words.terms(count, due)}</Lead>
      </div>
      {notice && !forClass && <SpokenNotice message={notice} />}
      {overdue && !allDone && <Notice icon="clock">{words.overdue}</Notice>}
      {forClass ? (
        <ByCard homework={homework} notice={notice} />
      ) : (
        <ByName homework={homework} known={known} />
      )}
    </InvitationPage>
  );
}
