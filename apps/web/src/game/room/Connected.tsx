import type { Session } from '@hangman/client';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { isGone } from '../../lib/refusal.ts';
import { prepareInvitations } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Loading } from '../../ui/Notice.tsx';
import { Shell } from '../../ui/Page.tsx';
import { isOpen, type OpenRoom, RoomContext } from './context.ts';
import { Farewell, TurnedAway } from './Exits.tsx';
import { narrate } from './narrator.ts';
import { PlayOffline } from './PlayOffline.tsx';
import { remember } from './remember.ts';
import { connect } from './session.ts';

interface ConnectedProps {
  code: string;
  /** Absent for a spectator. */
  token?: string;
  /** Lets a projector into a room that is closed to watchers. */
  pass?: string;
  /** Told when the room turns this screen away. */
  onClosed?(): void;
  children: ReactNode;
}

export function Connecting({ offline = false, code = '' }) {
  return (
    <Shell title={text.game.connecting}>
      <h1 className="visually-hidden">{text.common.product}</h1>
      <Loading label={offline ? text.game.offline : text.game.connecting} />
      {offline && (
        <div className="row centred">
          <PlayOffline code={code} />
          <LinkButton to="" size="small">
            {text.common.backHome}
          </LinkButton>
        </div>
      )}
    </Shell>
  );
}

function Provider({ session, code, token, onClosed, children }: ConnectedProps & { session: Session }) {
  const state = useStore(session.state);
  const tell = useEffectEvent(() => onClosed?.());
  useEffect(() => void (state.closed && tell()), [state.closed]);
  if (state.farewell) return <Farewell view={state.farewell} token={token} />;
  // Whoever is told knows better why the room has gone.
  if (onClosed && state.closed && isGone(state.closed)) return <Connecting />;
  if (state.closed) return <TurnedAway problem={state.closed} wasIn={state.live?.lesson} />;
  if (!isOpen(state)) return <Connecting offline={state.link === 'offline'} code={code} />;
  return <RoomContext value={{ ...state, session }}>{children}</RoomContext>;
}

/** Connects to a room, and draws its children once there is a view for them to use. */
export function Connected({ code, token, pass, onClosed, children }: ConnectedProps) {
  const [session, setSession] = useState<Session>();
  useEffect(() => {
    prepareInvitations();
    const opened = connect(code, token, pass);
    let before: OpenRoom | undefined;
    // Outside React, which may draw several changes at once: each must be told.
    const stopListening = opened.state.subscribe(() => {
      const state = opened.state.get();
      if (token) remember(code, token, state);
      if (!isOpen(state) || state.closed || state.leaving) return;
      narrate(before, state);
      before = state;
    });
    setSession(opened);
    return () => {
      stopListening();
      opened.close();
    };
  }, [code, token, pass]);
  return session ? (
    <Provider session={session} code={code} token={token} onClosed={onClosed}>
      {children}
    </Provider>
  ) : (
    <Connecting />
  );
}
