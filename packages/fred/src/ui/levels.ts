import { ALL_MODES, LEVELS, type Table } from '../rules/index.ts';
import { tableId } from './saves.ts';
import { describePads, nameOf } from './words.ts';

/** Every mode at every level. */
export const tables = ALL_MODES.flatMap((mode) =>
  LEVELS.map((level): Table & Record<'id' | 'name' | 'detail', string> => {
    const table = { mode, level };
    return { ...table, id: tableId(table), name: nameOf(table), detail: describePads(table) };
  }),
);
