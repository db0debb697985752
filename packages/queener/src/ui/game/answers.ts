export { dismiss, explain, hint } from './hints.ts';
export { nextOpen, nextRegion, readColumn, readRegion, readRow, survey } from './reading.ts';
