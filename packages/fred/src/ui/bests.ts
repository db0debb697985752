import { levelId, progressOf, type Progress } from '@parlour/play/storage';
import type { Table } from '../rules/index.ts';
import { tableId } from './saves.ts';

export const progress = progressOf('fred');

export const bestOf = (kept: Progress, table: Table): number => kept[levelId(tableId(table))]?.score ?? 0;
