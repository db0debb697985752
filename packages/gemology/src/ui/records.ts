import { benchRecord, layoutSave, trialSave } from './designer/bench.ts';
import { drafts } from './designer/drafts.ts';
import { hallRecords } from './hall/records.ts';
import { saves } from './saves.ts';

export const records = [saves, layoutSave, trialSave, benchRecord, drafts, ...hallRecords];
