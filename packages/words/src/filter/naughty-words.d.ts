declare module 'naughty-words' {
  const byLanguage: Record<string, string[] | undefined>;
  export default byLanguage;
}
