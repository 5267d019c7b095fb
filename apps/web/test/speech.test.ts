import { afterEach, expect, test, vi } from 'vitest';
import { voicesFor } from '../src/lib/voices.ts';

const voice = (name, lang, more = {}) => ({ name, lang, voiceURI: name, localService: true, ...more });
const namesFor = (language, all, accents = []) => voicesFor(language, all, accents).map(({ name }) => name);

test('Safari, where every voice is the default and names are translated, gets no novelty voice', () => {
  const apple = (name, lang, address) =>
    voice(name, lang, { voiceURI: `com.apple.${address}`, default: true });
  const all = [
    apple('Albert', 'en-US', 'speech.synthesis.voice.Albert'),
    apple('Bulles', 'en-US', 'speech.synthesis.voice.Bubbles'),
    apple('Mamie', 'en-GB', 'eloquence.en-GB.Grandma'),
    apple('Daniel', 'en-GB', 'voice.compact.en-GB.Daniel'),
    apple('Samantha', 'en-US', 'voice.compact.en-US.Samantha'),
  ];
  expect(namesFor('en', all, ['fr-FR'])).toEqual(['Samantha', 'Daniel', 'Mamie']);
  expect(namesFor('en', all, ['en-GB'])[0]).toBe('Daniel');
});

test('Chrome on a Mac keeps the chosen voice, and gets none that is remote or a novelty', () => {
  const all = [
    voice('Bad News', 'en-US'),
    voice('Google US English', 'en-US', { localService: false }),
    voice('Samantha', 'en-US'),
    voice('Karen', 'en-AU', { default: true }),
  ];
  expect(namesFor('en', all)).toEqual(['Karen', 'Samantha']);
});

test.each([
  ['eng-US-f000', 'en'],
  ['deu-DEU-default', 'de'],
  ['nob-NOR', 'nb'],
  ['ukr', 'uk'],
  ['pt_BR', 'pt'],
  ['ar-001', 'ar'],
])('Android’s %s is a voice for %s alone', (lang, language) => {
  const all = [voice('own', lang), voice('odd', '')];
  expect([namesFor(language, all), namesFor('fr', all)]).toEqual([['own'], []]);
});

/** A browser whose voices each do as `does` says: `speak`, `nothing`, or an error's code. */
async function browser(voices) {
  const heard = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      const { does } = utterance.voice;
      if (does === 'nothing') return;
      if (does !== 'speak') return utterance.onerror({ error: does });
      utterance.onstart();
      if (utterance.volume > 0) heard.push(`${utterance.voice.name}: ${utterance.text}`);
      setTimeout(() => utterance.onend(), 500);
    },
  });
  vi.useFakeTimers().resetModules().stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(text) {
        this.text = text;
      }
    },
  );
  return { heard, synthesis, ...(await import('../src/lib/speech.ts')) };
}

const inTime = (promise) => vi.runAllTimersAsync().then(() => promise);
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('Chrome on Android passes over the voices that it lists but has not installed', async () => {
  const { speak, canSpeak, heard } = await browser([
    voice('Spain', 'es_ES', { does: 'synthesis-failed' }),
    voice('Mexico', 'es_MX', { does: 'nothing' }),
    voice('States', 'es_US', { does: 'speak' }),
    voice('Poland', 'pl_PL', { does: 'synthesis-failed' }),
  ]);
  expect([await inTime(canSpeak('es')), await inTime(canSpeak('pl'))]).toEqual([true, false]);
  expect([await inTime(speak('MONO', 'es')), await inTime(speak('kot', 'pl'))]).toEqual(['said', 'failed']);
  expect(heard).toEqual(['States: mono']);
});

test('voices that are listed late count, and a device with none says so', async () => {
  const voices = [];
  const { canSpeak, synthesis } = await browser(voices);
  expect(await inTime(canSpeak('de'))).toBe(false);
  const asked = canSpeak('de');
  voices.push(voice('Anna', 'de-DE', { does: 'speak' }));
  synthesis.dispatchEvent(new Event('voiceschanged'));
  expect(await inTime(asked)).toBe(true);
});

test('neither a want of a press, a busy speaker nor a second press is held against a voice', async () => {
  const anna = voice('Anna', 'de-DE', { does: 'not-allowed' });
  const { speak } = await browser([anna]);
  expect(await inTime(speak('Hund', 'de'))).toBe('blocked');
  anna.does = 'audio-busy';
  expect(await inTime(speak('Hund', 'de'))).toBe('failed');
  anna.does = 'speak';
  expect(await inTime(Promise.all([speak('Hund', 'de'), speak('Hund', 'de')]))).toEqual([
    'interrupted',
    'said',
  ]);
});
