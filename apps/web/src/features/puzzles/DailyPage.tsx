import { DEFAULT_MISSES } from '@hangman/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import { useCaughtUp } from '../../game/keys/carry.ts';
import { Connecting } from '../../game/room/Connected.tsx';
import { useRoom } from '../../game/room/context.ts';
import { Opening } from '../../game/room/Opening.tsx';
import { setupOf } from '../../game/setup/setups.ts';
import { api } from '../../lib/api.ts';
import { dateOf, dayBefore } from '../../lib/calendar.ts';
import { dailyId, dailyLanguage } from '../../lib/daily-language.ts';
import { dailies, keep } from '../../lib/puzzle-memory.ts';
import { useTask } from '../../lib/requests.ts';
import type { Params } from '../../lib/router.ts';
import { stored } from '../../lib/storage.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { InvitationPage, InvitationPicture } from '../../ui/InvitationPage.tsx';
import { PuzzleRoom } from './PuzzleRoom.tsx';

const words = text.daily;

const dateInTab = stored('daily-date');
const begunInTab = stored('daily-begun');

/** The globe reloads the page in another language, which must not swap a half-played puzzle for that language's. */
function KeepBegun({ language }: { language: string }) {
  const { status, last } = useRoom().view.round;
  const begun = status === 'guessing' && last !== undefined;
  useEffect(() => {
    begunInTab.set(begun ? language : '');
    return () => begunInTab.set('');
  }, [begun, language]);
  return null;
}

/** Asks for the date's room. `replacing` is the code of one that is gone. */
function Start({ date, language, replacing }: { date: string; language: string; replacing?: string }) {
  const task = useTask();
  const start = () =>
    task.run(async () => {
      // Nobody else sees the name, and one that the family filter stops must not stop the puzzle.
      const body = { name: text.common.defaultName, date, language, picture: setupOf('solo').picture };
      const seat = await api('POST daily', { body });
      // Another tab may have begun meanwhile, and there is one attempt between them.
      const id = dailyId(date, language);
      const begun = dailies.get().find((attempt) => attempt.id === id);
      if (begun?.code === replacing) keep(dailies, { id, ...seat });
    });
  const onArrival = useEffectEvent(start);
  useEffect(() => void onArrival(), []);
  return <Opening title={words.title} failure={words.failed} problem={task.problem} reload={start} />;
}

function Unfinished({ onFinish, onSkip }: { onFinish(): void; onSkip(): void }) {
  return (
    <InvitationPage title={words.title}>
      <InvitationPicture balloons={DEFAULT_MISSES} />
      <h1>{words.unfinished}</h1>
      <div className="stack">
        <Button kind="primary" size="large" onClick={onFinish}>
          {words.finish}
        </Button>
        <Button onClick={onSkip}>{words.playNext}</Button>
      </div>
    </InvitationPage>
  );
}

/** Midnight does not take a puzzle from under its player, even over a reload. Another tab asks which is meant. */
function dateToPlay(today: string, language: string): string | undefined {
  const attemptOn = (date: string) => dailies.get().find(({ id }) => id === dailyId(date, language));
  const yesterday = dayBefore(today);
  const attempt = attemptOn(yesterday);
  if (!attempt || attempt.score) return today;
  if (dateInTab.get() === yesterday) return yesterday;
  return attemptOn(today) ? today : undefined;
}

/** Goes on at once, in place of a past puzzle whose room is gone. */
function Skip({ onSkip }: { onSkip(): void }) {
  useEffect(onSkip, [onSkip]);
  return null;
}

function Daily(params: Params) {
  const [language] = useState(() => dailyLanguage(params.language ?? begunInTab.get()));
  const [today] = useState(() => dateOf(new Date()));
  const [date, setDate] = useState(() => dateToPlay(today, language));
  const attempt = useStore(dailies).find(({ id }) => date && id === dailyId(date, language));
  useEffect(() => dateInTab.set(date ?? ''), [date]);
  const skip = () => setDate(today);
  if (!date) return <Unfinished onFinish={() => setDate(dayBefore(today))} onSkip={skip} />;
  if (!attempt) return <Start date={date} language={language} />;
  const gone =
    date === today ? (
      <Start date={date} language={language} replacing={attempt.code} />
    ) : (
      <Skip onSkip={skip} />
    );
  return (
    <PuzzleRoom seat={attempt} page={`daily/${language}`} gone={gone}>
      <KeepBegun language={language} />
    </PuzzleRoom>
  );
}

export default function DailyPage(params: Params) {
  return useCaughtUp() ? <Daily {...params} /> : <Connecting />;
}
