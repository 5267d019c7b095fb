import { useEffect, useState } from 'react';
import { announce } from '../lib/announce.ts';
import { news } from '../lib/news.ts';
import { useStore } from '../lib/store.ts';
import { Toast } from './Toast.tsx';

const READING_MS = 7000;

/** Shows and says, once, what was left for the player as their game began or changed. */
export function News() {
  const left = useStore(news);
  const [notice, setNotice] = useState(left);
  useEffect(() => {
    if (!left) return;
    setNotice(left);
    news.set(undefined);
  }, [left]);
  useEffect(() => {
    if (!notice) return;
    announce(notice);
    const timer = setTimeout(setNotice, READING_MS, undefined);
    return () => clearTimeout(timer);
  }, [notice]);
  return notice && <Toast>{notice}</Toast>;
}
