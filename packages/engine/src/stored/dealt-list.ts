import { findLanguage } from '../common/languages/languages.ts';
import { everydayListOf } from '../lists/everyday.ts';
import { judgingOf } from '../round/judging.ts';
import { listIdOf, mayDodge, type Settings } from './settings.ts';

/**
 * The id of the list that a room deals from. Whoever chose only a language has not asked for words in another,
 * so its everyday list stands in. A file that is the judge, or an operator's dictionary, was asked for.
 */
export function dealtListOf(
  settings: Pick<Settings, 'judge' | 'list' | 'language'>,
  catalogue: readonly { id: string; language: string; group: string }[],
): string {
  const id = listIdOf(settings);
  const code = settings.language && findLanguage(settings.language)?.code;
  if (!code || settings.list !== null || !judgingOf(settings).followsLanguage) return id;
  const usual = catalogue.find((list) => list.id === id);
  if (usual?.language === code || (mayDodge(settings) && usual?.group === 'file')) return id;
  return catalogue.find((list) => list.id === everydayListOf(code))?.id ?? id;
}
