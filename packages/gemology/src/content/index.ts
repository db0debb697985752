export { FIRST_TABLE, type NamedTable } from './first.ts';
export { TABLES } from './tables.ts';
