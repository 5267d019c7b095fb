declare module 'virtual:bundled-lists' {
  const lists: (import('@hangman/protocol').ListSummary & { url: string })[];
  export default lists;
}
