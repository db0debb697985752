import { FIRST_LANDING } from '../content/first-landing.ts';
import { GUIDE, type GuideStep } from '../content/guide.ts';
import { amountOf, tierOf, UNREACHABLE, type Content, type Kind, type Placement } from '../rules/index.ts';
import { roleOf } from '../rules/roles.ts';
import { isWalledIn, walksIn, type Outlook } from './prospect.ts';

/** What no wait can mend. A plan has no name yet. */
type Blockage =
  | { code: 'no-warehouse' }
  | { code: 'walled-in'; name?: string }
  | { code: 'stranded'; name?: string; cell: number };

export type Advice =
  | Blockage
  | { code: 'guide'; step: GuideStep }
  | { code: 'unmade'; good: string; need: string; maker: Kind }
  | { code: 'short'; good: string; need: string; maker: Kind; made: number; used: number }
  | { code: 'build'; order: Placement[] }
  | { code: 'room'; room: number }
  | { code: 'enough'; good?: string };

/** How much of a good a building makes and uses in a minute, when full of people and never kept waiting. */
function ratesOf(
  { clock }: Content,
  { recipe, dwelling }: Kind,
  good: string,
): { made: number; used: number } {
  const minute = clock.ticksPerSecond * 60;
  if (recipe) {
    const batches = minute / recipe.ticks;
    return { made: amountOf(recipe.makes, good) * batches, used: amountOf(recipe.takes, good) * batches };
  }
  const isEaten = dwelling && tierOf(dwelling, Infinity).eats.includes(good);
  return { made: 0, used: isEaten ? minute / dwelling.mealTicks : 0 };
}

const kindsIn = ({ lots }: Outlook): Kind[] => [...lots.values()].map(({ kind }) => kind);

const roomIn = (outlook: Outlook): number =>
  kindsIn(outlook).reduce((sum, { dwelling }) => sum + (dwelling ? tierOf(dwelling, Infinity).people : 0), 0);

function blockageIn(outlook: Outlook): Blockage | undefined {
  const { lots, warehouses, content } = outlook;
  if (warehouses.length === 0) return { code: 'no-warehouse' };
  const steps = walksIn(outlook);
  const cell = [...lots.keys()].find((lot) => steps[lot] === UNREACHABLE);
  // A town that has filled its land and has room for everyone is not walled in, but finished.
  const needsLand = cell !== undefined || roomIn(outlook) < content.start.goal;
  if (needsLand && warehouses.every((warehouse) => isWalledIn(outlook, warehouse)))
    return { code: 'walled-in', name: lots.get(warehouses[0])!.name };
  return cell === undefined ? undefined : { code: 'stranded', name: lots.get(cell)!.name, cell };
}

/** The first kind that a step of the guide wants more of. */
export function lackedBy(outlook: Outlook, { buildings = {} }: GuideStep): Kind | undefined {
  const roles = kindsIn(outlook).map(roleOf);
  const [role] =
    Object.entries(buildings).find(([wanted, count]) => roles.filter((it) => it === wanted).length < count) ??
    [];
  return role === undefined ? undefined : outlook.content.kinds.find((kind) => roleOf(kind) === role);
}

/** In the scenario that has a guide: what is in its way, or else its first step that is not done. */
export function guidanceFor(outlook: Outlook, population: number): Advice | undefined {
  if (outlook.content.id !== FIRST_LANDING.id) return undefined;
  const step = GUIDE.find((each) => population < (each.people ?? 0) || lackedBy(outlook, each));
  return blockageIn(outlook) ?? (step && { code: 'guide', step });
}

/** The first thing that stands between this layout and the goal. */
export function adviceFor(outlook: Outlook): Advice {
  const blockage = blockageIn(outlook);
  if (blockage) return blockage;
  const { content } = outlook;
  const makerOf = (good: string): Kind | undefined => content.kinds.find((kind) => kind.recipe?.makes[good]);
  const total = (good: string, side: 'made' | 'used'): number =>
    Math.round(kindsIn(outlook).reduce((sum, kind) => sum + ratesOf(content, kind, good)[side], 0));
  const dwelling = content.kinds.find((kind) => kind.dwelling)?.dwelling;
  const tiers = dwelling?.tiers ?? [];
  const room = roomIn(outlook);
  // Dearer goods can wait until there are taxpayers to afford them.
  const needs = [dwelling?.growsOn ?? [], ...(room > 0 ? tiers : tiers.slice(0, 1)).map(({ eats }) => eats)];
  for (const need of new Set(needs.flat())) {
    const chain = [...Object.keys(makerOf(need)?.recipe?.takes ?? {}), need].filter(makerOf);
    const unmade = chain.find((good) => total(good, 'made') === 0);
    if (unmade) return { code: 'unmade', good: unmade, need, maker: makerOf(unmade)! };
    const used = total(need, 'used');
    const good = chain.find((link) => total(link, 'made') < used);
    if (good) return { code: 'short', good, need, maker: makerOf(good)!, made: total(good, 'made'), used };
  }
  return room < content.start.goal ? { code: 'room', room } : { code: 'enough', good: dwelling?.growsOn };
}
