export { almanacOf, isDailySolved, keepAlmanacs, MARKS, mendAlmanac, type Almanac } from './almanac.ts';
export { listAside } from './aside.ts';
export { defineChoices } from './choices.ts';
export { coverOf, coversOf, isUnfinished, kindSchema } from './covers.ts';
export { hasFirstSaves } from './firstSaves.ts';
export { knowledgeOf } from './known.ts';
export { dailyId, dailyQuery, dayOf, levelId, starsOf } from './keys.ts';
export { dismissNotice, forgetNotices, notices, type Notice } from './notices.ts';
export { onceOpen, openShelf } from './open.ts';
export { placeOf, slotAt } from './place.ts';
export { hasPlayed } from './played.ts';
export {
  addPlayer,
  choosePlayer,
  listPlayers,
  noteForNextPage,
  openPlayer,
  playerHere,
  removePlayer,
  renamePlayer,
  type LocalPlayer,
} from './players.ts';
export {
  countSolved,
  isOnTime,
  progressOf,
  recordResult,
  resultOf,
  resultSource,
  resultsWith,
  type Progress,
} from './progress.ts';
export { defineRecord, type Conflict, type RecordSource, type StoredRecord } from './record.ts';
export { defineSaves, type Saves } from './saves.ts';
export { closeShelf, save, storedKeys, whenLoaded } from './shelf.ts';
export { sumOf, tallyOf, type Tally } from './tally.ts';
export { countSchema, defineTimeline } from './timelines.ts';
