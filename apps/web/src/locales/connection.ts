import { t } from '@lingui/core/macro';

/** The words for a game that has lost its server. They load with the room. */
export const connection = {
  playOffline: t`New game offline`,
  leavesRound: t`A new game ends your streak. To keep it, wait for the connection and finish this word.`,
};
