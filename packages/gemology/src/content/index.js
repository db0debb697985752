export { FIRST_TABLE } from './first.ts';
export { TABLES } from './tables.ts';
