export { Cursor, cursorActions, GridShape } from './cursor.ts';
export { createHistory, type GameHistory, type Travel } from './history.ts';
export { inIndexOrder, need, put, setTag } from './traits.ts';
