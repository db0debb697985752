import { createContext } from 'react';

/** Where a game's additions to Levels can put buttons: above the list, which has room for one, or after it. */
export const LevelsPlaces = createContext<{ head?: Element | null; foot?: Element | null }>({});
