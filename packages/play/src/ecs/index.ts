export { CONCLUSION, defineCoach, type Coach } from './coach.ts';
export { Cursor, cursorActions, GridShape } from './cursor.ts';
export { Drift, type HistoryActions, type Limit, type Travel } from './history.ts';
export { replayHistory } from './replay.ts';
export { snapshotHistory } from './snapshots.ts';
export { hasSameFields, inIndexOrder, need, put, setTag } from './traits.ts';
