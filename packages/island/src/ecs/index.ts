export { islandActions, setupSettlement } from './actions.ts';
export { clockActions } from './clock-actions.ts';
export type { Edit } from './moves.ts';
export { planActions } from './plan-actions.ts';
export { load, redo, saveOf, undo, type Save } from './save.ts';
export { saveSchema } from './save-schema.ts';
export { restore, snapshot, type Snapshot } from './snapshot.ts';
export { timeActions } from './time-actions.ts';
export * from './traits.ts';
