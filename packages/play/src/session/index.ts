export { autosave } from './autosave.ts';
export { createKeeper, Opened, SKETCH, Verdict, type Door, type Keeper } from './keeper.ts';
