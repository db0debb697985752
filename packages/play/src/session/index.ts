export { autosave } from './autosave.ts';
export { createKeeper, Opened, Verdict, type Door, type Keeper } from './keeper.ts';
