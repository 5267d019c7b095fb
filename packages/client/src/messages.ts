import type { ChatMessage } from '@hangman/protocol';

const MOST_MESSAGES = 100;

export interface Message extends Omit<ChatMessage, 'read'> {
  unread?: boolean;
}

/** With a message and all before it read. */
export function readUpTo(messages: Message[], id: string): Message[] {
  const last = messages.findIndex((message) => message.id === id);
  return messages.map((message, index) =>
    index <= last && message.unread ? { ...message, unread: false } : message,
  );
}

/** A message that is known already can only have been read since, on another screen. */
export function withMessage(
  messages: Message[],
  { read, ...message }: ChatMessage,
  seat?: number,
): Message[] {
  if (messages.some(({ id }) => id === message.id)) return read ? readUpTo(messages, message.id) : messages;
  return [...messages, { ...message, unread: !read && message.player !== seat }].slice(-MOST_MESSAGES);
}
