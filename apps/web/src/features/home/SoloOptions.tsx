import { useTask } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { Refused } from '../../ui/Notice.tsx';
import type { Draft } from '../settings/draft.ts';
import { JudgeFields, RuleFields } from '../settings/fields.tsx';
import { ListPicker } from '../settings/ListPicker.tsx';
import { FIRST_SETUPS, setups, startRoom } from '../settings/setups.ts';
import styles from './SoloOptions.module.css';

export default function SoloOptions() {
  const value = useStore(setups.solo);
  const task = useTask();
  const draft: Draft = { value, onChange: (change) => setups.solo.set({ ...value, ...change }) };
  return (
    <Form className="card stack" onSubmit={() => task.run(() => startRoom(value))}>
      <h2>{text.home.soloOptions}</h2>
      <div className={styles.columns}>
        <div className="stack">
          <JudgeFields {...draft} human={false} />
          <ListPicker {...draft} />
        </div>
        <div className="stack">
          <RuleFields {...draft} />
        </div>
      </div>
      <Refused problem={task.problem} />
      <div className="row apart">
        <Button type="submit" kind="primary" icon="arrow" busy={task.busy}>
          {text.home.soloWithOptions}
        </Button>
        <Button kind="quiet" size="small" onClick={() => setups.solo.set(FIRST_SETUPS.solo)}>
          {text.home.reset}
        </Button>
      </div>
    </Form>
  );
}
