import { useEffect } from 'react';
import { announce } from '../lib/announce.ts';
import { Notice } from './Notice.tsx';

/** A notice of what has just happened, read out as it appears. */
export function SpokenNotice({ message }: { message: string }) {
  useEffect(() => announce(message), [message]);
  return <Notice>{message}</Notice>;
}
