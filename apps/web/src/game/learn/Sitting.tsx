import type { Seating } from '@hangman/protocol';
import { useState } from 'react';
import { useAnswer } from '../../lib/answers.ts';
import { api } from '../../lib/api.ts';
import { hereAndNow } from '../../lib/learning.ts';
import { chosenPicture } from '../../lib/preferences.ts';
import { learn as words } from '../../locales/learn.ts';
import { DrillRoom } from '../drill/DrillRoom.tsx';
import { Opening } from '../room/Opening.tsx';
import { Summary } from './Summary.tsx';

interface SittingProps {
  /** Gives the learner's code. */
  learner(): Promise<string> | string;
  /** Where new words come from. */
  list?: string;
  onLeave(): void;
}

function OneSitting({ learner, list, onLeave, onMore }: SittingProps & { onMore(): void }) {
  const [over, setOver] = useState(false);
  async function start(): Promise<{ key: string; seat?: Seating }> {
    const key = await learner();
    const body = { ...hereAndNow(), list, picture: chosenPicture() };
    const seat = await api('POST learner/practice', { key, body }).catch((error) => {
      if (error.code !== 'nothing_due') throw error;
      return undefined;
    });
    return { key, seat };
  }
  const { value, ...request } = useAnswer({ list }, start);
  if (!value) return <Opening title={words.start} failure={words.failed} {...request} />;
  const { key, seat } = value;
  if (seat && !over) return <DrillRoom seat={seat} onStop={onLeave} onFinish={() => setOver(true)} />;
  return <Summary learner={key} played={over} {...{ list, onLeave, onMore }} />;
}

/** A whole screen: today's words, and then how they went. It needs the `desk` messages. */
export function Sitting(props: SittingProps) {
  const [count, setCount] = useState(0);
  return <OneSitting key={count} {...props} onMore={() => setCount(count + 1)} />;
}
