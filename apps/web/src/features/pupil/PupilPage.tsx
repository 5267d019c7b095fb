import type { Learning } from '@hangman/protocol';
import { useEffect, useState } from 'react';
import { CardForm } from '../../game/pupil/CardForm.tsx';
import { usePupil } from '../../game/pupil/home.ts';
import { joinLesson } from '../../game/pupil/lesson.ts';
import { SwitchButton } from '../../game/pupil/Switch.tsx';
import { announce } from '../../lib/announce.ts';
import { codeIn } from '../../lib/code.ts';
import { dropFragment, fragment } from '../../lib/fragment.ts';
import { forgetPupil, type SavedPupil } from '../../lib/pupils.ts';
import { text } from '../../locales/index.ts';
import { learn } from '../../locales/learn.ts';
import { pupilWords as words } from '../../locales/pupils.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { InvitationPage, InvitationPicture } from '../../ui/InvitationPage.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Item, Work } from './Work.tsx';

/** The code of a card whose QR code led here. It leaves the address at once. */
function useScanned() {
  const [scanned, setScanned] = useState(() => codeIn(fragment.get()));
  useEffect(() => {
    dropFragment();
    return fragment.subscribe(() => {
      setScanned(codeIn(fragment.get()));
      dropFragment();
    });
  }, []);
  return [scanned, () => setScanned('')] as const;
}

function Lesson({ code, title, pupil }: { code: string; title: string; pupil: SavedPupil }) {
  useEffect(() => announce(words.playing), []);
  return (
    <section className="card stack">
      <h2>{words.playing}</h2>
      <Item name={title} action={words.join} primary onOpen={() => joinLesson(code, pupil)} />
    </section>
  );
}

function Practice({ due, known }: Learning) {
  return (
    <section className="card row apart">
      <div className="stack tight">
        <h2>{learn.pupil.title}</h2>
        <p className="soft">{due + known > 0 ? learn.pupil.standing(due, known) : learn.pupil.help}</p>
      </div>
      {due > 0 && (
        <LinkButton to="me/practice" icon="bulb">
          {learn.start}
        </LinkButton>
      )}
    </section>
  );
}

function Leaving({ pupil }: { pupil: SavedPupil }) {
  return (
    <div className="row centred">
      <SwitchButton />
      <ConfirmButton
        kind="quiet"
        icon="leave"
        ask={words.forgetOne(pupil.name ?? text.common.defaultName)}
        help={words.forgetHelp}
        yes={words.forgetYes}
        onConfirm={() => forgetPupil(pupil)}
      >
        {words.forget}
      </ConfirmButton>
    </div>
  );
}

interface PupilPageProps {
  openHomework(id: string, pupil: SavedPupil): Promise<unknown>;
}

/** What waits for the pupil who is using this device. */
export function PupilPage({ openHomework }: PupilPageProps) {
  const [scanned, onShown] = useScanned();
  const { pupil, home, problem, lapsed } = usePupil();
  const title = pupil?.name && !scanned ? words.hello(pupil.name) : words.title;
  if (scanned || !pupil || lapsed) {
    return (
      <InvitationPage title={words.title}>
        <InvitationPicture balloons={5} />
        <h1>{title}</h1>
        {!scanned && <Refused problem={problem} />}
        <CardForm key={scanned} scanned={scanned} onShown={onShown} />
        {pupil && !scanned && <Leaving pupil={pupil} />}
      </InvitationPage>
    );
  }
  return (
    <Page title={title} lead={pupil.className && <bdi>{pupil.className}</bdi>}>
      <Refused problem={problem} />
      {!home && !problem && <Loading />}
      {home?.race && <Lesson key={home.race.code} {...home.race} pupil={pupil} />}
      {home?.className !== undefined && <Work work={home.work} onOpen={(id) => openHomework(id, pupil)} />}
      {home && <Practice {...home} />}
      <Leaving pupil={pupil} />
    </Page>
  );
}
