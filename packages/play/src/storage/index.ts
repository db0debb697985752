export { listAside } from './aside.ts';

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
} from './covers.ts';
export { hasFirstSaves } from './firstSaves.ts';

export { placeOf, slotAt } from './place.ts';
export { countSolved, isOnTime, progressOf, recordResult, type Best, type Progress } from './progress.ts';
export { defineRecord, type Conflict, type RecordSource, type StoredRecord } from './record.ts';

export { defineSaves, isCopy, type Saves } from './saves.ts';
export {
  dismissNotice,
  forgetNotices,
  forgetUnsavedText,
  hasUnsavedText,
  notices,
  storedKeys,
  type Notice,
} from './shelf.ts';
export { countSchema, defineTimeline } from './timelines.ts';
