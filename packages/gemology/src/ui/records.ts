import { hallRecords } from './hall/records.ts';

export const records = [...hallRecords];
