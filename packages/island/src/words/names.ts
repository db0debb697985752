// Kinds, tiers and goods go by their names in a board's text. Ours are shown as messages, and anyone else's as they are.
import { plural, t } from '@lingui/core/macro';
import { listOf } from '@parlour/play/words';
import type { Goods, Medal, Terrain } from '../rules/content.ts';
import type { Point } from '../rules/terrain.ts';

// oxfmt-ignore
const NAMES = new Map(Object.entries({
  Lumberjack: t`Lumberjack`, Sawmill: t`Sawmill`, Fishery: t`Fishery`, House: t`House`, Warehouse: t`Warehouse`,
  'Sheep farm': t`Sheep farm`, Weaver: t`Weaver`, Cottage: t`Cottage`, Townhouse: t`Townhouse`,
  logs: t`logs`, planks: t`planks`, fish: t`fish`, wool: t`wool`, cloth: t`cloth`,
}));

export const named = (name: string): string => NAMES.get(name) ?? name;

/** For a `select` in a sentence whose grammar turns on the noun: "sheepfarm", "logs". */
export const codeOf = (name: string): string =>
  NAMES.has(name) ? name.toLowerCase().replace(' ', '') : 'other';

/** The same for a building that has its number. */
export const codeOfCalled = (building: string): string => codeOf(building.replace(/ \d+$/, ''));

/** A building goes by its kind and a number: "Sawmill 1". */
export const called = (building: string): string => building.replace(/^.*(?= \d+$)/s, named);

export const TERRAINS: Record<Terrain, string> = {
  ground: t`ground`,
  water: t`water`,
  rock: t`rock`,
  forest: t`forest`,
};

function counted([good, amount]: [string, number]): string {
  if (good === 'logs') return plural(amount, { one: '# log', other: '# logs' });
  if (good === 'planks') return plural(amount, { one: '# plank', other: '# planks' });
  if (good === 'fish') return plural(amount, { other: '# fish' });
  if (good === 'wool') return plural(amount, { other: '# wool' });
  return good === 'cloth' ? plural(amount, { other: '# cloth' }) : t`${amount} ${named(good)}`;
}

/** "3 fish and 1 plank", or "nothing". */
export const describeGoods = (goods: Goods): string =>
  listOf(Object.entries(goods).flatMap((entry) => (entry[1] > 0 ? counted(entry) : []))) || t`nothing`;

export const describePoint = ({ x, y }: Point): string => `${x},${y}`;

export const MEDALS: Record<Medal, string> = {
  gold: t`gold medal`,
  silver: t`silver medal`,
  bronze: t`bronze medal`,
};
