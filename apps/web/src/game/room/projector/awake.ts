import { useEffect } from 'react';

/** A browser drops the lock whenever the tab is hidden. */
function holdWakeLock(signal: AbortSignal) {
  async function take() {
    if (document.hidden) return;
    // It may be refused, as on a low battery.
    const lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener('abort', () => lock?.release());
  }
  document.addEventListener('visibilitychange', take, { signal });
  void take();
}

/** Plain http has no Wake Lock, but a browser keeps the screen on for a video that fills the page: a blank one. */
function playBlankVideo(signal: AbortSignal) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const frames = setInterval(() => canvas.getContext('2d')?.fillRect(0, 0, 2, 2), 1000);
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    inert: true,
  });
  video.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; opacity: 0';
  // Firefox captures no canvas that has yet to be given a context.
  canvas.getContext('2d');
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  const play = () => video.play().catch(() => {});
  document.addEventListener('visibilitychange', play, { signal });
  void play();
  signal.addEventListener('abort', () => {
    clearInterval(frames);
    video.remove();
  });
}

/** Keeps the screen from dimming while nobody touches the computer. */
export function useAwakeScreen() {
  useEffect(() => {
    const showing = new AbortController();
    ('wakeLock' in navigator ? holdWakeLock : playBlankVideo)(showing.signal);
    return () => showing.abort();
  }, []);
}
