import { digest } from '../common/digest.ts';
import { listIdOf, mayDodge, type Settings } from './settings.ts';

/** Equal for settings that deal the same entries in order. It is a digest, as an own list's id is a secret. */
export function sequenceOf(settings: Settings): number | undefined {
  const { order, length, difficulty, language, accents } = settings;
  if (order !== 'sequential' || mayDodge(settings)) return undefined;
  return digest([listIdOf(settings), length, difficulty, language, accents].join(' '));
}
