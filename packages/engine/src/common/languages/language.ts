export interface Language {
  code: string;
  name: string;
  /** The keyboard, in alphabetical order. A vowel sign that is here takes a place of its own on the board. */
  letters: string;
  /** Accented letters that the language uses, which get their own keys when accents are strict. */
  accented?: string;
  /** Base letters that Unicode does not give, or gives wrongly for this language. */
  bases?: Record<string, string>;
  /** Letters that are written as two. */
  spelledOut?: Record<string, string>;
  rightToLeft?: boolean;
  /** Its script's code in ISO 15924: `Latn`. */
  script?: string;
  /** The marks and forms that share a letter's key and yet make another word, so that a solution must have them. */
  telling?: RegExp;
}
