import type { View } from '@hangman/engine';
import type { ComponentType } from 'react';

type Sentences = (string | undefined)[];

/** All that a screen does differently for one way of guessing. */
export interface Way {
  /** The prompt for someone who is awaited, and for everyone else. */
  yourMove: string;
  waitingFor(names: string[]): string;
  /** Says that the clock ran out, on this player if it was theirs alone. */
  timeUp(name: string | undefined): string;
  /** The button that sends a whole phrase. */
  sendPhrase: string;
  /** Whether to read the prompt out again, given what has changed. */
  repeatsPrompt(view: View, changed: { move: boolean; prompt: boolean }): boolean;
  /** What it shows between the prompt and the keyboard, and the same for those who listen. */
  panel?: {
    Component: ComponentType;
    isShown(view: View): boolean;
    aloud(view: View): Sentences;
    news(before: View, view: View): Sentences;
  };
}
