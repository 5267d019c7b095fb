import { t } from '@lingui/core/macro';

/** The words for a game that has lost its server. They load with the room. */
export const connection = { playOffline: t`New game offline` };
