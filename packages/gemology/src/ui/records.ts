import { hallRecords } from './hall/records.ts';
import { saves } from './saves.ts';

export const records = [saves, ...hallRecords];
