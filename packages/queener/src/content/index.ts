// `FIRST_LEVEL` is for the page's first load; import `./levels.ts` lazily for the rest.
export { FIRST_LEVEL } from './first-level.ts';
export type { Level } from './level.ts';
export { LEVELS } from './levels.ts';
