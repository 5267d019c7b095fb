import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { announce } from '../lib/announce.ts';
import { copy } from '../lib/copy.ts';
import { text } from '../locales/index.ts';
import { Button } from './Button.tsx';
import { ButtonRow } from './ButtonRow.tsx';
import { TextField } from './fields.tsx';
import { Refused } from './Notice.tsx';
import styles from './Share.module.css';

export function CopyButton({
  content,
  onCopied,
  children,
  ...rest
}: { content: string; onCopied?(): void } & ComponentProps<typeof Button>) {
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    if (!copied) return;
    announce(text.common.copied);
    const timer = setTimeout(setCopied, 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  async function press() {
    const worked = await copy(content);
    setCopied(worked);
    if (worked) onCopied?.();
  }
  return (
    <>
      <Button icon={copied ? 'check' : 'copy'} onClick={press} {...rest}>
        {copied ? text.common.copied : children}
      </Button>
      {copied === false && <Refused problem={{ code: 'not_copied', message: text.common.copyFailed }} />}
    </>
  );
}

/** A link to pass on: to read, to copy, and to share where the browser can. */
export function ShareLink({
  label,
  url,
  action = text.common.copyLink,
  compact,
  className,
  onPassed,
  children,
}: {
  label: string;
  url: string;
  action?: string;
  /** On a phone the link is for its buttons to pass on, and is written out only if copying fails. */
  compact?: boolean;
  className?: string;
  /** Told when the link has been copied, by the button or by hand, or shared. */
  onPassed?(): void;
  /** More buttons. */
  children?: ReactNode;
}) {
  return (
    <div className={clsx(styles.link, compact && styles.compact, className)}>
      <TextField
        className={styles.field}
        inputClassName={styles.address}
        label={label}
        value={url}
        readOnly
        onChange={() => {}}
        onFocus={(event) => event.target.select()}
        onCopy={onPassed}
      />
      <ButtonRow compact={compact} className={styles.buttons}>
        <CopyButton kind="primary" content={url} onCopied={onPassed}>
          {action}
        </CopyButton>
        {'share' in navigator && (
          // It rejects when the person closes the share sheet.
          <Button icon="share" onClick={() => navigator.share({ url }).then(onPassed, () => {})}>
            {text.common.share}
          </Button>
        )}
        {children}
      </ButtonRow>
    </div>
  );
}
