import { benchRecord, trialSave } from './designer/bench.ts';
import { boards } from './designer/boards.tsx';
import { drafts } from './designer/drafts.ts';
import { editKeymap, solveKeymap } from './designer/keys.ts';
import { liftsSpent } from './hall/player/lifts.ts';
import { standingRecord } from './hall/player/standing.ts';

import { saves } from './saves.ts';

/** The designer's solve has all the game's keys, and two more. */
export const keymaps = [solveKeymap, editKeymap];

export const records = [saves, drafts.saves, trialSave, benchRecord, boards.kept, standingRecord, liftsSpent];
