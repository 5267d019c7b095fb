import { type Problem, Refusal } from '@hangman/engine';
import { type ListPreview, OWN_LISTS, type Upload } from '@hangman/protocol';
import { useEffect, useMemo, useRef, useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { problemOf } from '../../lib/api.ts';
import { text } from '../../locales/index.ts';
import { send } from './requests.ts';

export type Corrections = Omit<Upload, 'file' | 'name' | 'unseen'>;

interface Sendable {
  body: Blob;
  upload: Upload;
}

interface Answer {
  to: Sendable;
  preview?: ListPreview;
  problem?: Problem;
}

const TYPING_PAUSE = 350;

function checkSize({ size }: Blob, name: string) {
  if (size > OWN_LISTS.uploadBytes)
    throw new Refusal('too_large', text.source.tooLarge(name, OWN_LISTS.uploadBytes / 2 ** 20));
}

/** A copy, so that what is saved is what was previewed even if the file changes on disk. */
async function copyOf(file: File): Promise<File> {
  checkSize(file, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('unreadable', text.source.unreadable(file.name));
  });
  return new File([bytes], file.name);
}

/** The last answer stays up while the next is on its way, unless it shows what is now to be unseen. */
function usePreview(sendable: Sendable | undefined) {
  const [answer, setAnswer] = useState<Answer>();
  // One reading at a time: a large file takes seconds, and those overtaken meanwhile are never sent.
  const underWay = useRef(Promise.resolve());
  useEffect(() => {
    if (!sendable) return setAnswer(undefined);
    let wanted = true;
    async function ask(to: Sendable) {
      if (!wanted) return;
      const answered = await send<ListPreview>('lists/preview', to.body, to.upload).then(
        (preview): Answer => ({ to, preview }),
        (error): Answer => ({ to, problem: problemOf(error) }),
      );
      if (!wanted) return;
      setAnswer(answered);
      if (answered.preview)
        announce(text.reading.found(answered.preview.size, answered.preview.skippedCount));
    }
    const queue = () => {
      underWay.current = underWay.current.then(() => ask(sendable));
    };
    const timer = setTimeout(queue, sendable.upload.file ? 0 : TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [sendable]);
  const fits =
    answer?.to.upload.unseen === sendable?.upload.unseen && answer?.to.upload.file === sendable?.upload.file;
  const { preview, problem }: Partial<Answer> = (fits && answer) || {};
  return { preview, problem, busy: sendable !== undefined && answer?.to !== sendable };
}

/** Words on their way to a list: where they come from, the corrections, and how the server reads them. */
export function useComposer(first: { typed?: string; unseen?: boolean; language?: string }) {
  const { language } = first;
  const [typed, setTyped] = useState(first.typed ?? '');
  const [file, setFile] = useState<File>();
  const [fileProblem, setFileProblem] = useState<Problem>();
  const [unseen, setUnseen] = useState(first.unseen ?? false);
  const [corrections, setCorrections] = useState<Corrections>({});
  const sendable = useMemo(() => {
    if (!file && typed.trim() === '') return undefined;
    return {
      body: file ?? new Blob([typed]),
      upload: { language, ...corrections, unseen, file: file?.name },
    };
  }, [file, typed, unseen, corrections, language]);

  async function onFile(chosen: File | undefined) {
    try {
      setFile(chosen && (await copyOf(chosen)));
      setCorrections({});
      setFileProblem(undefined);
    } catch (error) {
      setFileProblem(problemOf(error));
    }
  }

  function onType(now: string) {
    setTyped(now);
    setFileProblem(undefined);
    if (now === '') setCorrections({});
  }

  return {
    ...usePreview(sendable),
    source: { typed, file, masked: unseen, onType, onFile },
    fileProblem,
    unseen,
    setUnseen,
    corrections,
    setCorrections,
    /** A new object asks for a new preview. */
    retry: () => setCorrections({ ...corrections }),
    /** That of a list that is being added to. */
    fixedLanguage: language,
    isEmpty: !sendable,
    take(): Sendable {
      if (!sendable) throw new Refusal('empty', text.lists.nothingYet);
      return sendable;
    },
  };
}

export type Composer = ReturnType<typeof useComposer>;
