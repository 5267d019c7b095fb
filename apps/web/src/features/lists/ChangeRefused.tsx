import type { Problem } from '@hangman/engine';
import { listsText } from '../../locales/lists.ts';
import { languageName } from '../../locales/names.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Refused } from '../../ui/Notice.tsx';

const words = listsText.editing;

interface ChangeRefusedProps {
  problem: Problem | undefined;
  className?: string;
  /** Makes the same change again, and gives the list this alphabet with it. */
  onLanguage(code: string): void;
}

/** A refused change to an entry. A foreign letter leads on to an alphabet that has it, or else to a list of its own. */
export function ChangeRefused({ problem, className, onLanguage }: ChangeRefusedProps) {
  const { key, args } = problem?.sentence ?? {};
  const other = key === 'foreign_letter' && args?.[2];
  return (
    <Refused problem={problem} className={className}>
      {typeof other === 'string' && (
        <Button size="small" onClick={() => onLanguage(other)}>
          {words.switchAlphabet(languageName(other))}
        </Button>
      )}
      {key === 'foreign_letter.entries' && (
        <LinkButton size="small" to="lists">
          {words.startAnother}
        </LinkButton>
      )}
    </Refused>
  );
}
