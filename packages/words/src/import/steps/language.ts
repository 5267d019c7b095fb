import { findLanguage, LIMITS } from '@hangman/engine';
import { isInDictionary } from '../../bundled-data.ts';
import { guessLanguage, playable, writes } from '../guesses/language.ts';
import { MOST, shareOf } from '../guesses/measures.ts';
import { ask, type Job, note } from '../job.ts';
import { quote, say } from '../wording/sentences.ts';
import { GARBLED } from './entry-text.ts';

/** A language's own keyboard, or else that of its script. */
function keyboardFor(code: string): string | undefined {
  const primary = /^[a-z]{2,3}(?![a-z])/i.exec(code)?.[0];
  const script = primary && new Intl.Locale(primary).maximize().script;
  return (
    findLanguage(code) ?? findLanguage(`und-${script?.replace('Jpan', 'Hrkt').replace('Kore', 'Hang')}`)
  )?.code;
}

/** The language that the file states, as long as it fits the phrases; or else the one that they suggest. */
export function chooseLanguage(stated: string, sample: readonly string[], job: Job): string {
  const phrases = sample
    .filter((text) => text.length <= LIMITS.phrase && /\p{L}/u.test(text) && !GARBLED.test(text))
    .map((text) => text.normalize());
  const code = stated && keyboardFor(stated);
  const fit = code && phrases.length > 0 ? shareOf(phrases, (text) => playable(text, code)) : 1;
  const kept = code && fit > 0 ? code : undefined;
  let guess = kept && fit > MOST ? kept : guessLanguage(phrases, isInDictionary);
  // A whole script's keyboard is crowded, so it gives way to a preferred language that writes every letter.
  const preferred =
    guess !== kept && guess.startsWith('und-') && findLanguage(job.options.prefer ?? '')?.code;
  if (preferred && phrases.every((text) => writes(text, preferred))) guess = preferred;
  const known = kept && findLanguage(stated);
  if (stated) note(job, known ? say('note.language_given', kept) : say('note.language_unfit', quote(stated)));
  if (!kept) note(job, say('note.language_guessed', guess));
  else if (guess !== kept) {
    const answers = [kept, guess].map((language) => ({
      label: say('answer.language', language),
      options: { language },
    }));
    ask(job, { about: 'language', question: say('doubt.language'), answers });
  }
  return kept ?? guess;
}
