export { islandActions, setupSettlement } from './actions.ts';
export { clockActions } from './clock-actions.ts';
export { load, redo, saveOf, undo, type Edit, type Save } from './history.ts';
export { saveSchema } from './save-schema.ts';
export { restore, snapshot, type Snapshot } from './snapshot.ts';
export * from './traits.ts';
