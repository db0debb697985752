import { benchRecord, layoutSave, trialSave } from './designer/bench.ts';
import { drafts } from './designer/drafts.ts';
import { liftsSpent } from './hall/player/lifts.ts';
import { standingRecord } from './hall/player/standing.ts';
import { editKeymap, solveKeymap } from './keys.ts';
import { saves } from './saves.ts';

/** The designer's solve has all the game's keys, and two more. */
export const keymaps = [solveKeymap, editKeymap];

export const records = [saves, layoutSave, trialSave, benchRecord, drafts, standingRecord, liftsSpent];
