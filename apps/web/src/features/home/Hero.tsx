import { alphabetOf, boardOf } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { useMedia } from '../../lib/media.ts';
import { text } from '../../locales/index.ts';
import { Board } from '../../ui/board/Board.tsx';
import { Figure } from '../../ui/board/Figure.tsx';

const { phrase, language, guesses } = text.home.demo;

/** A round that plays itself, in under five seconds, and spells the game's name. */
export function Hero() {
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (step >= guesses.length) return;
    const timer = setTimeout(setStep, step === 0 ? 700 : 420, step + 1);
    return () => clearTimeout(timer);
  }, [step]);
  const tried = still ? guesses : guesses.slice(0, step);
  const board = boardOf(phrase, alphabetOf(language), tried);
  const wrong = [...tried].filter((letter) => !board.includes(letter));
  return (
    <div className="hero sheet" aria-hidden="true">
      <Figure picture="gallows" misses={wrong.length} limit={6} won={!board.includes('_')} />
      <Board board={board} language={language} />
      <p className="hand">
        {wrong.map((letter) => (
          <s key={letter}>{letter}</s>
        ))}
      </p>
    </div>
  );
}
