import { type Alphabet, spell } from '@hangman/engine';
import { useEffect, useRef } from 'react';
import { AS_TYPED } from '../../../lib/as-typed.ts';
import { useMedia } from '../../../lib/media.ts';
import { preferences } from '../../../lib/preferences.ts';
import { text } from '../../../locales/solo.ts';
import { Input } from '../../../ui/fields.tsx';
import { isTextBox, useFocusOnArrival } from './focus.ts';
import { isShortcut } from './keys.ts';
import styles from './LetterBox.module.css';
import { useWindowKeys } from './window-keys.ts';

/**
 * Takes letters from a physical keyboard anywhere on the page. The box itself is for those that only a text
 * box can receive: from a dead key, an IME or a phone's keyboard.
 */
export function LetterBox({ alphabet, onType }: { alphabet: Alphabet; onType(typed: string): void }) {
  // On a touch screen the focus would bring up the phone's keyboard, over the game's own.
  const box = useFocusOnArrival<HTMLInputElement>(!useMedia('(pointer: coarse)'));
  const lastKey = useRef('');
  /** How much of a word that Android is still composing has been guessed. */
  const taken = useRef('');

  // A Korean or Japanese IME rewrites what it has composed, and hands over whole syllables.
  const bySyllable = /^(Hang|Hrkt)$/.test(alphabet.language.script ?? '');

  useWindowKeys((event) => {
    const { key, target } = event;
    const afterDeadKey = lastKey.current === 'Dead';
    if (key !== 'Shift') lastKey.current = key;
    const inBox = target === box.current;
    const elsewhere =
      isTextBox(target) || document.querySelector('dialog[open]') || !preferences.get().letterKeys;
    if ((!inBox && elsewhere) || event.isComposing || event.keyCode === 229) return;
    if (isShortcut(event)) {
      lastKey.current = 'Shortcut';
    } else if (key === 'Dead') {
      box.current?.focus();
    } else if (/^[\p{L}\p{N}\p{M}]\p{M}*$/u.test(key) && !(afterDeadKey && /^[a-z]$/i.test(key))) {
      event.preventDefault();
      if (!event.repeat) onType(key);
    }
  });
  useEffect(() => {
    const onRelease = () => {
      if (lastKey.current === 'Shortcut') lastKey.current = '';
    };
    const listening = new AbortController();
    addEventListener('keyup', onRelease, listening);
    addEventListener('blur', onRelease, listening);
    return () => listening.abort();
  }, []);

  function take(input: HTMLInputElement, composing: boolean) {
    // Android names no key and composes whole words, so its letters count as they come. An IME's do not.
    if (composing && (bySyllable || lastKey.current !== 'Unidentified')) return;
    const { value } = input;
    const added = value.startsWith(taken.current) ? value.slice(taken.current.length).trim() : '';
    taken.current = composing ? value : '';
    if (!composing) input.value = '';
    if (!added || lastKey.current === 'Shortcut') return;
    const letters = bySyllable ? spell(added, alphabet).map(({ key, shown }) => key ?? shown) : [added];
    for (const letter of new Set(letters)) onType(letter);
  }

  return (
    <Input
      ref={box}
      className={styles.box}
      data-letter-box
      aria-label={text.guessing.letterBox}
      placeholder={text.guessing.inLetterBox}
      autoComplete="off"
      {...AS_TYPED}
      onInput={(event) => take(event.currentTarget, event.nativeEvent.isComposing)}
      onCompositionEnd={(event) => take(event.currentTarget, false)}
      onPaste={(event) => event.preventDefault()}
    />
  );
}
