/** For a box in which a phone's corrections would change a guess, a phrase or a code. */
export const AS_TYPED = { autoCorrect: 'off', autoCapitalize: 'off', spellCheck: false };
