import { LIMITS } from '@hangman/engine';
import type { AssignmentSummary } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { InvitationPage, InvitationPicture } from '../../ui/InvitationPage.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { Lead } from '../../ui/Page.tsx';
import { keepStart, playing, type Start } from './starts.ts';

const words = teaching.pupil;

function NewStart({ id, focused }: { id: string; focused: boolean }) {
  // Not the device's remembered name: that may be a nickname, or a brother's.
  const [name, setName] = useState('');
  const task = useTask();
  async function start() {
    const typed = name.trim();
    const seat = await api('POST assignments/:id/rooms', { id, body: { name: typed } });
    keepStart({ id, name: typed, ...seat });
    playing.set(seat.code);
  }
  return (
    <Form onSubmit={() => task.run(start)}>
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
    </Form>
  );
}

interface WelcomeProps {
  homework: AssignmentSummary;
  /** Those who have started it on this device. */
  known: Start[];
  notice?: string;
}

/** The first screen of homework: start, or carry on. */
export function Welcome({
  homework: { id, name, count, due, picture, misses },
  known,
  notice,
}: WelcomeProps) {
  const [another, setAnother] = useState(false);
  const asking = another || known.length === 0;
  const overdue = due !== undefined && Date.parse(due) < Date.now();
  return (
    <InvitationPage title={name}>
      <InvitationPicture picture={picture} balloons={misses} />
      <div className="stack tight">
        <h1 dir="auto">{name}</h1>
        <Lead>{words.terms(count, due)}</Lead>
      </div>
      {notice && <Notice>{notice}</Notice>}
      {overdue && (asking || known.some(({ finished }) => !finished)) && (
        <Notice icon="clock">{words.overdue}</Notice>
      )}
      {asking ? (
        <NewStart id={id} focused={another} />
      ) : (
        <div className="stack">
          {known.map(({ code, name: pupil, finished }) => (
            <Button
              key={code}
              kind={finished ? 'plain' : 'primary'}
              size="large"
              onClick={() => playing.set(code)}
            >
              {finished ? words.seeResult(pupil) : words.carryOn(pupil)}
            </Button>
          ))}
          <Button kind="quiet" icon="people" onClick={() => setAnother(true)}>
            {words.someoneElse}
          </Button>
        </div>
      )}
    </InvitationPage>
  );
}
