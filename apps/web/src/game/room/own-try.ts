import { createContext } from 'react';

/** Around a puzzle: the page at which a friend gets a try of their own. Invitations lead there. */
export const OwnTry = createContext<string | undefined>(undefined);
