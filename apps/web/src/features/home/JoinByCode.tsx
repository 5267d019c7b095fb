import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { codeIn, pageIn } from '../../lib/code.ts';
import { useTask } from '../../lib/requests.ts';
import { navigate } from '../../lib/router.ts';
import { text } from '../../locales/first.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import styles from './JoinByCode.module.css';

export function JoinByCode() {
  const [code, setCode] = useState('');
  const task = useTask();
  async function join() {
    const room = await api('GET rooms/:code', { code });
    navigate(`r/${room.code}`);
  }
  function take(typed: string) {
    const page = pageIn(typed);
    if (page) navigate(page);
    else setCode(codeIn(typed));
  }
  return (
    <Form className="stack tight" onSubmit={() => task.run(join)}>
      <TextField
        label={text.home.code}
        inputClassName={styles.code}
        value={code}
        onChange={take}
        required
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        after={
          <Button type="submit" busy={task.busy}>
            {text.home.join}
          </Button>
        }
      />
      <Refused problem={task.problem} />
    </Form>
  );
}
