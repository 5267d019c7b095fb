import { HOMEWORK, type Report } from '@hangman/protocol';
import { useState } from 'react';
import { DueField, endOf } from '../../../game/lesson/DueField.tsx';
import { api } from '../../../lib/api.ts';
import { dateOf } from '../../../lib/calendar.ts';
import type { Params } from '../../../lib/router.ts';
import { type Keyed, savedClasses, savedHomework } from '../../../lib/saved-reports.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Locked, ScreenRow } from '../Sheet.tsx';
import { PupilLink } from './PupilLink.tsx';
import { ReportPage } from './ReportPage.tsx';

const words = classes.homework;

function ChangeDialog({ report, keyed, onClose }: { report: Report; keyed: Keyed; onClose(): void }) {
  const [name, setName] = useState(report.title);
  const before = report.due ? dateOf(new Date(report.due)) : '';
  const [due, setDue] = useState(before);
  // It may have been set in another time zone, and then a new title must not move it.
  const body = () => ({ name, due: due === before ? undefined : endOf(due) });
  const save = () => api('PATCH assignments/:id', { ...keyed, body: body() }).then(onClose);
  return (
    <FormDialog title={words.change} action={classes.roll.save} onSubmit={save} onClose={onClose}>
      <TextField
        label={teaching.setting.name}
        required
        data-first
        maxLength={HOMEWORK.name}
        value={name}
        onChange={setName}
      />
      <DueField past value={due} onChange={setDue} />
    </FormDialog>
  );
}

export default function HomeworkReport({ id = '', group }: Params) {
  const [key] = useState((group ? savedClasses.find(group) : savedHomework.find(id))?.key);
  const [changing, setChanging] = useState(false);
  if (!key) return <Locked />;
  return (
    <ReportPage source={{ of: 'assignments', id, key }} onDrop={() => savedHomework.drop(id)}>
      {(report, reload) => (
        <>
          <ScreenRow>
            <Button kind="quiet" size="small" icon="pencil" onClick={() => setChanging(true)}>
              {words.change}
            </Button>
          </ScreenRow>
          <PupilLink
            id={id}
            name={report.title}
            forClass={Boolean(report.class)}
            started={report.players.length > 0}
          />
          {changing && (
            <ChangeDialog
              report={report}
              keyed={{ id, key }}
              onClose={() => {
                setChanging(false);
                reload();
              }}
            />
          )}
        </>
      )}
    </ReportPage>
  );
}
