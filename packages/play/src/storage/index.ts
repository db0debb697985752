export { dismissNotice, forgetNotices, notices } from './notices.ts';
export { countSolved, progressOf, recordResult, type Progress, type Result } from './progress.ts';
export { defineRecord, type RecordSource, type StoredRecord } from './record.ts';
export { countSchema, defineSaves, type Saves } from './saves.ts';
export { forgetUnsavedText } from './shelf.ts';
export { listAside } from './aside.ts';
export { checkBackupSize, exportBackup, importBackup, type ImportReport } from './backup.ts';
export { viewAside } from './restore.ts';
