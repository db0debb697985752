export { listAside } from './aside.ts';
export { checkBackupSize, exportBackup, importBackup, upgradeAll } from './backup.ts';
export { defineChoices } from './choices.ts';
export {
  clearFinished,
  coverOf,
  coversOf,
  dailyId,
  dayOf,
  isUnfinished,
  levelId,
  measureStorage,
  type Kind,
} from './covers.ts';
export { hasFirstSaves } from './firstSaves.ts';
export { dismissNotice, forgetNotices, notices } from './notices.ts';
export { placeOf, slotAt } from './place.ts';
export {
  countSolved,
  isOnTime,
  progressOf,
  recordResult,
  type Best,
  type Progress,
  type Result,
} from './progress.ts';
export { defineRecord, type Conflict, type RecordSource, type StoredRecord } from './record.ts';
export { viewAside } from './restore.ts';
export { defineSaves, isCopy, type Saves } from './saves.ts';
export { forgetUnsavedText } from './shelf.ts';
export { countSchema, defineTimeline } from './timelines.ts';
