import type { Level } from './level.ts';

/** Apart from the rest, so that a first visit does not wait for the whole list. */
export const FIRST_LEVEL: Level = {
  id: 'garden-gate',
  name: 'Garden Gate',
  board: 'AAABC-AABBC-DDDEC-DDDEE-DDDEE',
  difficulty: 'easy',
};
