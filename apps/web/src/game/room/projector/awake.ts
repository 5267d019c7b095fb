import { useEffect } from 'react';

/** What lets a page do what a browser allows only after a press. */
function onPress(listener: () => void, signal: AbortSignal) {
  for (const type of ['pointerup', 'keydown']) addEventListener(type, listener, { signal, capture: true });
}

/** A browser drops the lock whenever the tab is hidden. Safari gives it only after a press, so a video stands in. */
function holdWakeLock(signal: AbortSignal) {
  let lock: WakeLockSentinel | undefined;
  let video: AbortController | undefined;
  function stopVideo() {
    video?.abort();
    video = undefined;
  }
  async function take() {
    if (document.hidden) return;
    const given = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (signal.aborted) return given?.release();
    void lock?.release();
    lock = given;
    if (lock) return stopVideo();
    if (video) return;
    video = new AbortController();
    playBlankVideo(video.signal);
  }
  document.addEventListener('visibilitychange', take, { signal });
  onPress(() => (!lock || lock.released) && take(), signal);
  signal.addEventListener('abort', () => {
    stopVideo();
    void lock?.release();
  });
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
  video.style.cssText =
    'position: fixed; inset: 0; width: 100%; height: 100%; opacity: 0; pointer-events: none';
  // Firefox captures no canvas that has yet to be given a context.
  canvas.getContext('2d');
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  const play = () => video.play().catch(() => {});
  document.addEventListener('visibilitychange', play, { signal });
  onPress(play, signal);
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
