import { LIMITS } from '@hangman/engine';
import { REACTIONS } from '@hangman/protocol';
import { useEffect, useRef, useState } from 'react';
import { useTask } from '../../../lib/requests.ts';
import { variables } from '../../../lib/variables.ts';
import { text } from '../../../locales/index.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { useRoom } from '../context.ts';
import './chat.css';

const words = text.chat;
const TOAST_MS = 4000;

/** Whether the item with this id arrived in the last few seconds. */
function useFresh(id: number | undefined): boolean {
  const [stale, setStale] = useState(id);
  useEffect(() => {
    const timer = setTimeout(setStale, TOAST_MS, id);
    return () => clearTimeout(timer);
  }, [id]);
  return id !== stale;
}

function Messages() {
  const { messages, live } = useRoom();
  const list = useRef<HTMLElement>(null);
  const newest = messages.at(-1);
  useEffect(() => {
    if (newest) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [newest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={list} className="messages" aria-label={words.messages} tabIndex={0}>
      {!newest && <p className="soft">{words.empty}</p>}
      {messages.map(({ id, player, name, text: message }) => (
        <p key={id} className={player === live.you.id ? 'own' : undefined}>
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          <bdi>{message}</bdi>
        </p>
      ))}
    </section>
  );
}

export function Chat({ onReact }: { onReact?(): void }) {
  const { live, session } = useRoom();
  const [typed, setTyped] = useState('');
  const task = useTask();
  async function send() {
    await session.say(typed);
    // The next message may have been begun while this one was on its way.
    setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
  }
  return (
    <>
      <Messages />
      <fieldset className="reactions" aria-label={words.reactions}>
        {REACTIONS.map((emoji) => (
          <Button
            key={emoji}
            kind="quiet"
            aria-label={words.reactionNames[emoji]}
            onClick={() => task.run(() => session.react(emoji).then(onReact))}
          >
            {emoji}
          </Button>
        ))}
      </fieldset>
      {live.you.id !== undefined && (
        <Form className="field-line" onSubmit={() => typed.trim() && task.run(send)}>
          <input
            className="input"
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
        </Form>
      )}
      <Refused problem={task.problem} />
    </>
  );
}

/** Chat on a narrow screen: behind a button, with a new message shown in passing. */
export function ChatButton() {
  const { messages } = useRoom();
  const [open, setOpen] = useState(false);
  const newest = messages.at(-1);
  const [read, setRead] = useState(newest?.id ?? 0);
  if (open && newest && newest.id !== read) setRead(newest.id);
  const unread = messages.filter(({ id }) => id > read).length;
  const fresh = useFresh(newest?.id);
  return (
    <>
      <IconButton icon="chat" label={words.open(unread)} onClick={() => setOpen(true)}>
        {unread > 0 && <span className="badge">{unread}</span>}
      </IconButton>
      {fresh && unread > 0 && newest && (
        <p key={newest.id} className="toast said" aria-hidden="true">
          <b>{newest.name}</b> <bdi>{newest.text}</bdi>
        </p>
      )}
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <Chat onReact={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function Floating({ id, emoji, name }: { id: number; emoji: string; name?: string }) {
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setGone, TOAST_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (gone) return null;
  return (
    <span style={variables({ across: (id * 0.618) % 1 })}>
      {emoji}
      {name && <small>{name}</small>}
    </span>
  );
}

/** Reactions, floating up over the game. */
export function Reactions() {
  return (
    <div className="floating-reactions" aria-hidden="true">
      {useRoom().reactions.map((reaction) => (
        <Floating key={reaction.id} {...reaction} />
      ))}
    </div>
  );
}
