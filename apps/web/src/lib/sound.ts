import { prefer, preferences } from './preferences.ts';

/** Pitches in hertz, played one after another. */
const TUNES = {
  hit: [587, 880],
  miss: [196, 147],
  turn: [698],
  won: [523, 659, 784, 1047],
  lost: [330, 294, 247, 196],
};
const NOTE = 0.11;

export type Tune = keyof typeof TUNES;

/** Milliseconds of vibration, and of pauses between. */
const TAPS: Record<Tune, number[]> = { hit: [10], miss: [40], turn: [20], won: [15, 60, 15], lost: [90] };

let audio: AudioContext | undefined;

export function playSound(tune: Tune) {
  if (!preferences.get().sound) return;
  audio ??= new AudioContext();
  // A browser holds sound back until the page is touched. Notes queued meanwhile would all come at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(TAPS[tune]);
  void audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE);
  }
}

export function switchSound(sound: boolean) {
  prefer({ sound });
  playSound('hit');
}
