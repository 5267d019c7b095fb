import { clsx } from 'clsx';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { hasMoved } from '../lib/router.ts';
import { useStore } from '../lib/store.ts';
import { titleCount } from '../lib/title.ts';
import { text } from '../locales/first.ts';
import { Link, LinkButton } from './Button.tsx';
import { LanguageButton } from './LanguageButton.tsx';
import { OperatorLinks } from './OperatorLinks.tsx';
import styles from './Page.module.css';
import { PreferencesButton } from './PreferencesButton.tsx';

const LAYOUTS = { column: styles.column, wide: styles.wide, centred: styles.centred };

interface ShellProps {
  /** For the browser's tab. */
  title?: string;
  /** Controls for the bar at the top. */
  tools?: ReactNode;
  /** Without one, the main region is a bare block, and the page has no foot. */
  layout?: keyof typeof LAYOUTS;
  /** For the whole page. There `--bar-width` caps the bar, and `--brand-name: none` leaves only the logo. */
  className?: string;
  mainClassName?: string;
  children: ReactNode;
}

/** The bar at the top and the main region, for a page that lays itself out. */
export function Shell({ title, tools, layout, className, mainClassName, children }: ShellProps) {
  const main = useRef<HTMLElement>(null);
  const count = useStore(titleCount);
  useEffect(() => {
    const name = title ? text.common.title(title) : text.common.product;
    document.title = count > 0 ? text.common.countedTitle(count, name) : name;
  }, [title, count]);
  useLayoutEffect(() => {
    if (hasMoved() && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={clsx(styles.shell, className)}>
      <header className={styles.bar}>
        <Link to="" className={styles.brand} aria-label={text.common.home}>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <circle cx="16" cy="12" r="7.5" />
            <path d="M13.3 10.5v.6M18.7 10.5v.6M13 14.2q3 2.6 6 0M16 19.5v6M16 23q-6 0-10-5M16 23q6 0 10-5M11 31l5-5.5 5 5.5" />
          </svg>
          <span>{text.common.product}</span>
        </Link>
        {tools}
        <LanguageButton />
        <PreferencesButton />
      </header>
      <main ref={main} className={clsx(styles.main, layout && LAYOUTS[layout], mainClassName)} tabIndex={-1}>
        {children}
      </main>
      {layout && <OperatorLinks as="footer" className={styles.foot} />}
    </div>
  );
}

/** The sentence under a page's heading. */
export function Lead({ className, children }: { className?: string; children: ReactNode }) {
  return <p className={clsx('soft', styles.lead, className)}>{children}</p>;
}

interface PageProps {
  title: string;
  /** A sentence under the heading. */
  lead?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** An ordinary page: a heading over one column. */
export function Page({ title, lead, wide, children }: PageProps) {
  return (
    <Shell title={title} layout={wide ? 'wide' : 'column'}>
      <div className="stack tight">
        <h1>{title}</h1>
        {lead && <Lead>{lead}</Lead>}
      </div>
      {children}
    </Shell>
  );
}

/** A page that only explains why there is nothing here, and offers a way on. */
export function DeadEnd({ title, lead, children }: PageProps) {
  return (
    <Shell title={title} layout="centred">
      <svg className={styles.shrug} viewBox="0 0 120 120" aria-hidden="true">
        <path d="M60 14c-25 0-25 38 0 38s25-39-2-38M53 30v2M67 30v2M54 42q6-3 12 1M60 52v34M60 60 40 68 29 53l-9 1M60 60l20 8 11-15 9 1M60 86l-13 27h-7M60 86l13 27h7" />
        <path className={styles.query} d="M92 15c1-10 16-9 14 0-1 5-7 5-8 11M97 33v1" />
      </svg>
      <h1>{title}</h1>
      <Lead>{lead}</Lead>
      <div className="row centred">
        {children}
        <LinkButton to="" kind={children ? 'plain' : 'primary'}>
          {text.common.backHome}
        </LinkButton>
      </div>
    </Shell>
  );
}
