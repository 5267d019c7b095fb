import type { UnlikeLine } from '@hangman/protocol';
import { reader } from '../../locales/reader.ts';
import { reading } from '../../locales/reading.ts';
import { Choice } from '../../ui/fields.tsx';
import type { Composer } from './composer.ts';
import { QuestionBox } from './QuestionBox.tsx';
import styles from './UnlikeLines.module.css';

/** The lines that are unlike the rest. One tap makes each a word, a heading or nothing. */
export function UnlikeLines({ composer: { preview, lines } }: { composer: Composer }) {
  if (!preview?.unlike.length) return null;
  const open = !lines.confirmed && preview.doubts.some(({ about }) => about === 'lines');
  const labelOf = ({ line, text }: UnlikeLine) =>
    text ? `${reading.line(line)}: ${text}` : reading.line(line);
  return (
    <QuestionBox question={reader['doubt.lines']} open={open} onConfirm={() => lines.confirm()}>
      <div className={styles.lines}>
        {preview.unlike.map((line) => (
          <Choice
            key={line.id}
            label={labelOf(line)}
            value={lines.chosenFor(line) ?? line.as}
            options={line.choices.map((value) => ({ value, label: reader[`answer.as_${value}`] }))}
            onChange={(as) => lines.choose(line, as)}
          />
        ))}
      </div>
    </QuestionBox>
  );
}
