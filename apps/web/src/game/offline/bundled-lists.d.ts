declare module 'virtual:bundled-lists' {
  const lists: (import('@hangman/protocol').ListSummary & { url: string })[];
  export default lists;
  /** The address of each dictionary but the English, by language. */
  export const dictionaries: Partial<Record<string, string>>;
}
