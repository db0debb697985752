import { tierOf, type Kind } from '../rules/index.ts';
import { roleOf } from '../rules/roles.ts';

const WORKSHOPS = new Map([
  ['logs', 'lumberjack'],
  ['planks', 'sawmill'],
  ['fish', 'fishery'],
  ['wool', 'sheep-farm'],
  ['cloth', 'weaver'],
]);

/** A building is drawn by what it does, and a house by its tier. */
export function artOf(kind: Kind, people = 0): string {
  const { carriers, dwelling } = kind;
  if (carriers) return 'warehouse';
  if (dwelling) return tierOf(dwelling, people) === dwelling.tiers[0] ? 'cottage' : 'townhouse';
  return WORKSHOPS.get(roleOf(kind) ?? '') ?? 'sawmill';
}
