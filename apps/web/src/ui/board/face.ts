/** A letter as it is drawn by itself. A vowel sign or tone mark gets the dotted circle that primers give it. */
export const faceOf = (letter: string) => letter.replace(/^[\p{M}ำ]/u, '◌$&');
