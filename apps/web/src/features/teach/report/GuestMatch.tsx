import type { Report, ReportPlayer } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../../../lib/api.ts';
import { useTask } from '../../../lib/requests.ts';
import { classes } from '../../../locales/classes.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import type { ReportSource } from './report.ts';

const words = classes.guests;

interface GuestMatchProps {
  report: Report;
  player: ReportPlayer;
  source: ReportSource;
  onMatched(): void;
}

/** Says which of the class someone in its lesson was, or puts a wrong match right. */
export function GuestMatch({ report, player, source, onMatched }: GuestMatchProps) {
  const known = player.pupil ? player.person : '';
  const [pupil, setPupil] = useState(known);
  const task = useTask();
  // Those who have not played come first. One who has may have come back on another device.
  const pupils = new Map([
    ...(known ? [] : [['', words.unknown] as const]),
    ...(report.notStarted ?? []).map(({ id, name }) => [id, name] as const),
    ...report.players.filter((each) => each.pupil).map(({ person, name }) => [person, name] as const),
  ]);
  const match = () =>
    api('PATCH :of/:id/report/players/:player', { ...source, player: player.id, body: { pupil } });
  return (
    <Form onSubmit={() => task.run(() => match().then(onMatched))}>
      <Select
        label={words.which}
        value={pupil}
        options={[...pupils].map(([value, label]) => ({ value, label }))}
        onChange={setPupil}
      />
      <Refused problem={task.problem} />
      {pupil !== known && (
        <Button type="submit" kind="primary" busy={task.busy}>
          {classes.roll.save}
        </Button>
      )}
    </Form>
  );
}
