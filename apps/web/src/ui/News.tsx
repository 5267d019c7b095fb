import { useEffect, useState } from 'react';
import { announce } from '../lib/announce.ts';
import { news } from '../lib/news.ts';
import { Toast } from './Toast.tsx';

const READING_MS = 7000;

/** Shows and says, once, what was left for the player as their game began. */
export function News() {
  const [notice, setNotice] = useState(news.get);
  useEffect(() => {
    if (!notice) return;
    news.set(undefined);
    announce(notice);
    const timer = setTimeout(setNotice, READING_MS, undefined);
    return () => clearTimeout(timer);
  }, [notice]);
  return notice && <Toast>{notice}</Toast>;
}
