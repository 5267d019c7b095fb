import { type Problem, Refusal } from '@hangman/engine';
import { type ListPreview, type ListQuestion, OWN_LISTS, type Upload } from '@hangman/protocol';
import { redactQuestion } from '@hangman/words/text';
import { useMemo, useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { useApi } from '../../lib/answers.ts';
import { problemOf } from '../../lib/api.ts';
import { language as pageLanguage } from '../../locales/language.ts';
import { listsText } from '../../locales/lists.ts';
import { reading } from '../../locales/reading.ts';
import { useLineChoices } from './line-choices.ts';

export type Corrections = Omit<Upload, 'file' | 'name' | 'unseen' | 'likely' | 'prefer'>;

interface Sendable {
  body: Blob;
  upload: Upload;
}

const TYPING_PAUSE = 350;

function checkSize({ size }: Blob, name: string) {
  if (size > OWN_LISTS.uploadBytes)
    throw new Refusal('too_large', listsText.source.tooLarge(name, OWN_LISTS.uploadBytes / 2 ** 20));
}

/** A copy, so that what is saved is what was previewed even if the file changes on disk. */
async function copyOf(file: File): Promise<File> {
  checkSize(file, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('unreadable', listsText.source.unreadable(file.name));
  });
  return new File([bytes], file.name);
}

function summaryOf({ size, skippedCount, doubts }: ListPreview): string {
  const found = reading.found(size, skippedCount);
  return doubts.length > 0 ? `${found} ${reading.asks(doubts.length)}` : found;
}

/** The options that these answers stand for. */
function optionsFrom(answered: readonly ListQuestion[]): Corrections {
  const all = answered.map(({ answers, chosen }) => answers[chosen]?.options ?? {});
  const assume = all.flatMap((options) => options.assume ?? []).join() || undefined;
  return Object.assign({}, ...all, { assume });
}

/** Whether a text was replaced and not edited: less than half of the shorter one is left at its two ends. */
function isReplaced(before: string, now: string): boolean {
  const shorter = Math.min(before.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === now[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return now === '' || head + tail < shorter / 2;
}

/** The last answer stays up while the next is on its way, unless it shows what is now to be unseen. */
function usePreview(sendable: Sendable | undefined) {
  const request = sendable && { body: sendable.body, query: sendable.upload };
  const { to, value, problem, busy, reload } = useApi('POST lists/preview', request, {
    keep: true,
    pause: sendable?.upload.file ? 0 : TYPING_PAUSE,
    onValue: (preview) => announce(summaryOf(preview)),
  });
  const fits = to?.query.unseen === sendable?.upload.unseen && to?.query.file === sendable?.upload.file;
  return { preview: fits ? value : undefined, problem: fits ? problem : undefined, busy, retry: reload };
}

/** Words on their way to a list: where they come from, the corrections, and how the server reads them. */
export function useComposer(first: { typed?: string; unseen?: boolean; language?: string }) {
  const { language } = first;
  const [typed, setTyped] = useState(first.typed ?? '');
  const [file, setFile] = useState<File>();
  const [fileProblem, setFileProblem] = useState<Problem>();
  const [unseen, setUnseen] = useState(first.unseen ?? false);
  const [corrections, setCorrections] = useState<Corrections>({});
  const [answered, setAnswered] = useState<ListQuestion[]>([]);
  const [order, setOrder] = useState<string[]>([]);
  const lines = useLineChoices(file ? undefined : typed);
  const sendable = useMemo(() => {
    if (!file && typed.trim() === '') return undefined;
    return {
      body: file ?? new Blob([typed]),
      upload: {
        ...optionsFrom(answered),
        ...corrections,
        ...(language && { language }),
        lines: lines.option,
        likely: true,
        prefer: pageLanguage,
        unseen,
        file: file?.name,
      },
    };
  }, [file, typed, unseen, answered, corrections, language, lines.option]);
  const { preview, ...asking } = usePreview(sendable);
  const open = (preview?.sentences.doubts ?? []).filter(
    (doubt) => doubt.about !== 'lines' && !answered.some(({ about }) => about === doubt.about),
  );

  // A question keeps its place when it is answered, and a new one comes last.
  const placeOf = ({ about }: ListQuestion) => (order.includes(about) ? order.indexOf(about) : order.length);
  const questions = [...answered, ...open].sort((a, b) => placeOf(a) - placeOf(b));

  function startAfresh() {
    setCorrections({});
    lines.forget();
    setOrder([]);
    setAnswered([]);
  }

  /** A changed answer undoes the later ones, which were about the table that the former gave. */
  function answer(doubt: ListQuestion) {
    const place = questions.findIndex(({ about }) => about === doubt.about);
    const changed = questions[place]?.chosen !== doubt.chosen;
    const kept = questions.filter(
      (each, at) => answered.includes(each) && (changed ? at < place : at !== place),
    );
    setAnswered([...kept, doubt]);
    setOrder(questions.map(({ about }) => about));
    const settled = doubt.answers.flatMap(({ options }) => Object.keys(options));
    const stale = doubt.answers[doubt.chosen]?.options.format ? [...settled, 'columns'] : settled;
    setCorrections(Object.fromEntries(Object.entries(corrections).filter(([name]) => !stale.includes(name))));
  }

  /** A correction takes the place of the answers that it overrules. */
  function correct(change: Corrections) {
    const isOverruled = ({ answers }: ListQuestion) =>
      answers.some(({ options }) => Object.keys(options).some((name) => name in change));
    // To choose among columns is to agree that there are some.
    const agreed = change.columns
      ? open.filter(({ about }) => ['separator', 'count', 'pairs'].includes(about))
      : [];
    setAnswered([...answered, ...agreed].filter((doubt) => !isOverruled(doubt)));
    // Another sheet has other lines.
    if ('sheet' in change) lines.forget();
    setCorrections({ ...corrections, ...change });
  }

  async function onFile(chosen: File | undefined) {
    try {
      setFile(chosen && (await copyOf(chosen)));
      startAfresh();
      setFileProblem(undefined);
    } catch (error) {
      setFileProblem(problemOf(error));
    }
  }

  function onType(now: string) {
    setTyped(now);
    setFileProblem(undefined);
    // Answers about one list would settle the next one unasked.
    if (isReplaced(typed, now)) startAfresh();
  }

  return {
    ...asking,
    preview,
    source: { typed, file, masked: unseen, onType, onFile },
    fileProblem,
    unseen,
    setUnseen(now: boolean) {
      setUnseen(now);
      // A question may quote a heading.
      if (now) setAnswered(answered.map(redactQuestion));
    },
    corrections,
    correct,
    startAfresh,
    lines,
    questions,
    open,
    answer,
    /** That of a list that is being added to. */
    fixedLanguage: language,
    isEmpty: !sendable,
    take(): Sendable {
      if (!sendable) throw new Refusal('empty', listsText.lists.nothingYet);
      return sendable;
    },
  };
}

export type Composer = ReturnType<typeof useComposer>;
