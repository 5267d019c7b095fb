import { clsx } from 'clsx';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { variables } from '../../lib/variables.ts';
import { listsText } from '../../locales/lists.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Field, TextArea } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import styles from './TextSource.module.css';

const words = listsText.source;

/** Takes a file that is dropped anywhere on the page: a near miss would open it in place of the game. */
function useDrop(onFile: (file: File) => void): boolean {
  const [over, setOver] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) take(file);
    }
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, stop);
    return () => stop.abort();
  }, []);
  return over;
}

interface SourceProps {
  label: string;
  placeholder?: string;
  masked?: boolean;
  rows?: number;
  typed: string;
  /** While there is a file, it stands in for what was typed. */
  file: File | undefined;
  onType(typed: string): void;
  onFile(file: File | undefined): void;
  /** More buttons beside the one that chooses a file. */
  children?: ReactNode;
}

/** Text that is typed, pasted, chosen as a file or dropped. */
export function TextSource({
  label,
  placeholder,
  masked,
  rows = 7,
  typed,
  file,
  onType,
  onFile,
  children,
}: SourceProps) {
  const picker = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);
  const over = useDrop(onFile);
  function removeFile() {
    onFile(undefined);
    chooser.current?.focus();
  }
  return (
    <div className={clsx('stack tight', styles.source)}>
      {file ? (
        <div className={styles.file}>
          <Icon name="file" className={styles.icon} />
          <p>
            <bdi>{file.name}</bdi> <span className="soft small">{words.size(file.size)}</span>
          </p>
          <IconButton icon="close" label={words.remove(file.name)} onClick={removeFile} />
        </div>
      ) : (
        <Field label={label}>
          {(control) => (
            <TextArea
              className={styles.box}
              style={variables({ rows })}
              masked={masked}
              dir="auto"
              autoCapitalize="off"
              autoCorrect="off"
              spellCheck={false}
              placeholder={masked ? undefined : placeholder}
              value={typed}
              onChange={(event) => onType(event.target.value)}
              data-first
              {...control}
            />
          )}
        </Field>
      )}
      <div className="row">
        <Button ref={chooser} icon="file" onClick={() => picker.current?.click()}>
          {file ? words.chooseOther : words.choose}
        </Button>
        {!file && <span className={clsx('soft small', styles.orDrop)}>{words.orDrop}</span>}
        {children}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // The same file, chosen again after a correction, must count as a change.
          target.value = '';
        }}
      />
      {over && <p className={clsx('hand', styles.dropHere)}>{words.drop}</p>}
    </div>
  );
}
