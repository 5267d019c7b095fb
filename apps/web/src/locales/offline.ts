import { t } from '@lingui/core/macro';

export const offline = {
  badge: t`Offline`,
  title: t`Playing offline`,
  help: t`This game is kept on this device and uses the built-in lists. Its rounds count towards your record.`,
  needsServer: t`Inviting friends, the daily puzzle and your own lists need a connection.`,
  started: t`No connection, so this game is on your device.`,
  startedInstead: t`Your chosen words are not available offline, so these are from a built-in list.`,
  label: (list: string) => t`Solo, offline · ${list}`,
  listNeedsServer: t`That list needs a connection. Choose a built-in one for this game.`,
  notKept: t`The word lists are not on this device. Open the game once with a connection.`,
  newerGame: t`This game was saved by a newer version. Open it once with a connection.`,
  noRound: t`This device has not kept that round.`,
};
