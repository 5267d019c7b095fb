export const PICTURE_CATEGORIES = [
  'animals',
  'food',
  'nature',
  'travel',
  'people',
  'clothes',
  'play',
  'things',
] as const;

export type PictureCategory = (typeof PICTURE_CATEGORIES)[number];

/** Of the words with meanings, from first words upward. */
export const LEVELS = [1, 2, 3, 4, 5, 6] as const;

export type Level = (typeof LEVELS)[number];
export type Topic =
  PictureCategory | 'time' | 'actions' | 'qualities' | 'music' | 'stories' | 'science' | 'sayings' | 'other';

/** What can be played as a list of its own: a category of the pictures, or a level of the words. */
export type ListPart = PictureCategory | Level;

/** What is known of an entry in a bundled list that every language has. */
export interface Meaning {
  category: Topic;
  /** A word has a level, and a thing with a picture has none. */
  level?: Level;
  /** Its word in other languages, by code. */
  translations: Partial<Record<string, string>>;
  /** The translations that would give the phrase away. No view has this field. */
  lookAlikes?: Partial<Record<string, string>>;
}

/** What every viewer may know: the look-alikes join the translations once the phrase is no secret. */
export function meaningToShow({ lookAlikes, ...meaning }: Meaning, revealed: boolean): Meaning {
  return revealed ? { ...meaning, translations: { ...meaning.translations, ...lookAlikes } } : meaning;
}

/** `pictures-es` has every thing in Spanish, and `pictures-es-food` one category of them. */
export function pictureListId(language: string, category?: PictureCategory): string {
  return category ? `pictures-${language}-${category}` : `pictures-${language}`;
}

/** `vocabulary-es` has every word with a meaning in Spanish, and `vocabulary-es-1` the first level. */
export function vocabularyListId(language: string, level?: Level): string {
  return level ? `vocabulary-${language}-${level}` : `vocabulary-${language}`;
}
