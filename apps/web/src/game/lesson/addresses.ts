import type { Work } from '@hangman/protocol';

export const classAddress = (id: string) => `teach/classes/${id}`;

/** A report under its class's address is opened with the class's key. */
export const reportAddress = ({ kind, id }: Pick<Work, 'kind' | 'id'>, classId?: string) =>
  `${classId ? classAddress(classId) : 'teach'}/${kind === 'lesson' ? 'lessons' : 'homework'}/${id}`;
