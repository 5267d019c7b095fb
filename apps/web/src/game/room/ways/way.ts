import type { View } from '@hangman/engine';
import type { ComponentType } from 'react';

type Sentences = (string | undefined)[];

export interface OverviewProps {
  /** Shows the judge their phrase. */
  peek: boolean;
  /** Leaves the height to what stands below it. */
  brief: boolean;
}

/** All that a screen does differently for one way of guessing. */
export interface Way {
  /** The prompt for someone who is awaited, and for everyone else. */
  yourMove: string;
  waitingFor(names: string[], view: View): string;
  /** Says that the clock ran out, on this player if it was theirs alone. Absent where that ends the round. */
  timeUp?(name: string | undefined): string;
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
  /** Present where each suspect has a board and a result of their own. */
  privateBoards?: {
    hasBoard(view: View): boolean;
    /** Stands in for the board and the keyboard of whoever has none. */
    Overview: ComponentType<OverviewProps>;
    headline(view: View): string;
    /** What the round has brought this viewer. */
    gains(view: View): string[];
  };
}
