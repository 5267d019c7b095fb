import { LIMITS, type Problem } from '@hangman/engine';
import { REACTIONS, type Reaction } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { useTask } from '../../../lib/requests.ts';
import { variables } from '../../../lib/variables.ts';
import { text } from '../../../locales/index.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { FieldLine, Input } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { Toast } from '../../../ui/Toast.tsx';
import { useRoom } from '../context.ts';
import { PlayerName } from '../Emblem.tsx';
import { finishOf } from '../reading.ts';
import styles from './Chat.module.css';

const words = text.chat;
const TOAST_MS = 4000;
const REFUSAL_MS = 10_000;

/** Whether the item with this id arrived in the last few seconds. */
function useFresh(id: string | undefined): boolean {
  const [stale, setStale] = useState(id);
  useEffect(() => {
    const timer = setTimeout(setStale, TOAST_MS, id);
    return () => clearTimeout(timer);
  }, [id]);
  return id !== stale;
}

/** A refusal, until what it was about has changed or it has had time to be read. */
function useWhileTrue(problem: Problem | undefined, about: string): Problem | undefined {
  const [shown, setShown] = useState<{ problem?: Problem; about?: string }>({});
  if (shown.problem !== problem) setShown({ problem, about });
  else if (shown.about !== undefined && shown.about !== about) setShown({ problem });
  useEffect(() => {
    const timer = setTimeout(setShown, REFUSAL_MS, { problem });
    return () => clearTimeout(timer);
  }, [problem]);
  return shown.about === about ? problem : undefined;
}

function Messages({ fills }: { fills?: boolean }) {
  const { messages, live, session } = useRoom();
  const list = useRef<HTMLElement>(null);
  const newest = messages.at(-1);
  useEffect(() => {
    if (newest) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [newest]);
  const hasUnread = messages.some(({ unread }) => unread);
  useEffect(() => {
    if (!hasUnread) return;
    // Nobody reads a tab in the background.
    const markIfSeen = () => void (document.hidden || session.markRead());
    markIfSeen();
    document.addEventListener('visibilitychange', markIfSeen);
    return () => document.removeEventListener('visibilitychange', markIfSeen);
  }, [hasUnread, session]);
  return (
    <section
      ref={list}
      className={clsx(styles.messages, fills && styles.fills)}
      aria-label={words.messages}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      {!newest && <p className="soft">{words.empty}</p>}
      {messages.map(({ id, player, name, text: message }) => (
        <p key={id} className={player === live.you.id ? styles.own : undefined}>
          <b>
            <PlayerName id={player} name={name} />
          </b>{' '}
          <bdi>{message}</bdi>
        </p>
      ))}
    </section>
  );
}

export function ReactionButtons({ onPress }: { onPress(emoji: Reaction): void }) {
  return (
    <fieldset className={styles.reactions} aria-label={words.reactions}>
      {REACTIONS.map((emoji) => (
        <Button
          key={emoji}
          kind="quiet"
          className={styles.reaction}
          aria-label={words.reactionNames[emoji]}
          onClick={() => onPress(emoji)}
        >
          {emoji}
        </Button>
      ))}
    </fieldset>
  );
}

/** With `fills`, the messages take whatever height their column has left. */
export function Chat({ fills, onReact }: { fills?: boolean; onReact?(): void }) {
  const { live, session } = useRoom();
  const [typed, setTyped] = useState('');
  const task = useTask();
  const problem = useWhileTrue(task.problem, `${live.round.number} ${live.round.status} ${typed}`);
  async function send() {
    await session.say(typed);
    // The next message may have been begun while this one was on its way.
    setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
  }
  return (
    <>
      <Messages fills={fills} />
      <ReactionButtons onPress={(emoji) => task.run(() => session.react(emoji).then(onReact))} />
      {finishOf(live) && <p className="soft small">{text.refusals.chat_held}</p>}
      {live.you.id !== undefined && !finishOf(live) && (
        <Form onSubmit={() => typed.trim() && task.run(send)}>
          <FieldLine>
            <Input
              aria-label={words.message}
              placeholder={words.message}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              maxLength={LIMITS.chat}
              autoComplete="off"
              enterKeyHint="send"
              dir="auto"
            />
            <IconButton type="submit" kind="plain" icon="arrow" label={words.send} />
          </FieldLine>
        </Form>
      )}
      <Refused problem={problem} />
    </>
  );
}

/** Chat on a narrow screen: behind a button, with a new message shown in passing. */
export function ChatButton() {
  const { messages } = useRoom();
  const [open, setOpen] = useState(false);
  const newest = messages.at(-1);
  const unread = messages.filter((message) => message.unread).length;
  const fresh = useFresh(newest?.id);
  return (
    <>
      <IconButton icon="chat" label={words.open(unread)} onClick={() => setOpen(true)}>
        {unread > 0 && <Badge count={unread} className={styles.unread} />}
      </IconButton>
      {fresh && newest?.unread && (
        <Toast key={newest.id} className={styles.said} aria-hidden="true">
          <b>
            <PlayerName id={newest.player} name={newest.name} />
          </b>{' '}
          <bdi>{newest.text}</bdi>
        </Toast>
      )}
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <Chat onReact={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function Floating({ id, emoji, from }: { id: number; emoji: string; from?: { id: number; name: string } }) {
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setGone, TOAST_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (gone) return null;
  return (
    <span style={variables({ across: (id * 0.618) % 1 })}>
      {emoji}
      {from && (
        <small>
          <PlayerName {...from} />
        </small>
      )}
    </span>
  );
}

/** Reactions, floating up over the game. */
export function Reactions() {
  const { reactions, live } = useRoom();
  // A name goes with its player, who may be removed while their reaction is still in the air.
  const people = [live.host, ...live.players];
  return (
    <div className={styles.floating} aria-hidden="true">
      {reactions.map(({ name, ...reaction }) => (
        <Floating
          key={reaction.id}
          {...reaction}
          from={people.find((person) => person && person.name === name)}
        />
      ))}
    </div>
  );
}
