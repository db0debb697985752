// The rules together with the fixed levels. This is also the `Weathervane` global of the script-tag build.
import { levels } from './content/levels.ts';
import { start as startLevel, type Level, type State } from './rules/index.ts';

export * from './rules/index.ts';
export { levels };

/** A level fresh, given whole or by its number or id. An unknown one gives level 0. */
export function start(level: Level | number | string = 0): State {
  if (typeof level === 'object' && Array.isArray(level?.start)) return startLevel(level);
  return startLevel(levels.find(({ id }, number) => level === number || level === id) ?? levels[0]);
}
