import { clsx } from 'clsx';
import { text } from '../locales/first.ts';
import styles from './OperatorLinks.module.css';

/** The operator's notices, if the server named any in the page's head. They open apart, so that a game stays. */
export function OperatorLinks({ as: Tag, className }: { as: 'footer' | 'p'; className?: string }) {
  const links = Object.entries(text.common.notices).flatMap(([rel, name]) => {
    const href = document.querySelector<HTMLLinkElement>(`link[rel=${rel}]`)?.href;
    return href ? (
      <a key={rel} href={href} target="_blank" rel="noreferrer">
        {name}
      </a>
    ) : (
      []
    );
  });
  return links.length > 0 && <Tag className={clsx('row small', styles.links, className)}>{links}</Tag>;
}
