import { editKeymap, solveKeymap } from './designer/keys.ts';

/** The designer's solve has all the game's keys, and two more. */
export const keymaps = [solveKeymap, editKeymap];
