export const offline = {
  badge: 'Offline',
  title: 'Playing offline',
  help: 'This game is kept on this device and uses the built-in lists. Its rounds count towards your record.',
  needsServer: 'Inviting friends, the daily puzzle and your own lists need a connection.',
  started: 'No connection, so this game is on your device.',
  startedInstead: 'Your chosen words are not available offline, so these are from a built-in list.',
  label: (list: string) => `Solo, offline · ${list}`,
  listNeedsServer: 'That list needs a connection. Choose a built-in one for this game.',
  notKept: 'The word lists are not on this device. Open the game once with a connection.',
  newerGame: 'This game was saved by a newer version. Open it once with a connection.',
  noRound: 'This device has not kept that round.',
};
