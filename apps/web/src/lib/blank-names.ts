/** What the server is given for a name that was left blank. `personName` puts them into the reader's language. */
export const BLANK_NAMES = { player: 'Player', teacher: 'Teacher' };
