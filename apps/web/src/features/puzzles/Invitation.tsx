import { alphabetOf } from '@hangman/engine';
import type { ChallengeSummary, Seating } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { useApi, useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { InvitationPage, InvitationPicture } from '../../ui/InvitationPage.tsx';
import { NameField, playerName } from '../../ui/NameField.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { Lead } from '../../ui/Page.tsx';
import { accepted, keep } from './memory.ts';
import { Opening } from './Opening.tsx';

const words = text.challenge;

export function Invitation({ id }: { id: string }) {
  const { value: challenge, ...request } = useApi<ChallengeSummary>(`challenges/${id}`);
  const task = useTask();
  if (!challenge) return <Opening title={words.name} failure={words.missing} {...request} />;
  const { by, language, misses } = challenge;
  async function start() {
    const seat = await api<Seating>(`challenges/${id}/rooms`, { body: { name: playerName() } });
    keep(accepted, { id, by, at: Date.now(), ...seat });
  }
  return (
    <InvitationPage title={words.invited(by)}>
      <InvitationPicture balloons={misses} />
      <div className="stack tight">
        <h1>{words.invited(by)}</h1>
        <Lead>{words.terms(text.settings.languageName(alphabetOf(language).language), misses)}</Lead>
      </div>
      <Form onSubmit={() => task.run(start)}>
        <NameField required />
        <Refused problem={task.problem} />
        <Button type="submit" kind="primary" size="large" busy={task.busy}>
          {words.start}
        </Button>
        <p className="soft small">{words.seenBy(by)}</p>
      </Form>
    </InvitationPage>
  );
}
