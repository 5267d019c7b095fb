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

/** What is known of a thing in a bundled picture list. None of it gives the phrase away, so every viewer gets it. */
export interface Meaning {
  category: PictureCategory;
  /** Its word in other languages, by code, but for those that look like the phrase. */
  translations: Partial<Record<string, string>>;
}

/** `pictures-es` has every thing in Spanish, and `pictures-es-food` one category of them. */
export function pictureListId(language: string, category?: PictureCategory): string {
  return category ? `pictures-${language}-${category}` : `pictures-${language}`;
}
