import { isSame } from '@parlour/play';
import type { Content, Placement } from '../content.ts';
import { contentFault, fault, layoutFault } from '../placement.ts';
import { landOf, lotsOf, type Land, type Timed } from './land.ts';
import { finished, hasRoom, prove, QUICK_WORK } from './plan.ts';
import { Search, type Attempt } from './search.ts';

/** An island, what has been built or planned on it, in order, and the tick from which more can be. */
export interface Layout {
  content: Content;
  standing: Timed[];
  now?: number;
}

/** Most layouts need only the first. */
const EFFORTS = [QUICK_WORK / 2, QUICK_WORK, QUICK_WORK * 2];
/** Gold that an opening leaves in hand if it can, for the upkeep of a player who lets the clock run between hints. */
const RESERVE = 15;

/** Each search takes up from the last. */
function searchOn(land: Land, standing: Timed[], efforts: number[]): Placement[] | undefined {
  const search = new Search(land, lotsOf(land, standing), true);
  let best: Attempt[] = [];
  for (const work of efforts) {
    best = [search.race([...best, ...search.drafts(work * 0.2, 4 - best.length)], work * 0.8, 0.02)];
    const plan = finished(land, search, standing, best[0]);
    if (plan) return plan.order;
  }
  return undefined;
}

/** The last whole order that was found. Whoever keeps to it is given the rest of it, for as long as that wins. */
let last: { content: Content; order: Placement[] } | undefined;

/** What to build next to win, harming nothing on the way: empty if nothing need be, and null if no way was found. */
export function nextSteps({ content, standing, now = 0 }: Layout): Placement[] | null {
  const found = contentFault(content) ?? layoutFault(content, [...content.start.buildings, ...standing]);
  if (found) throw fault(found);
  const land = { ...landOf(content), now };
  if (!hasRoom(land)) return null;
  const placed = standing.map(({ kind, x, y }) => ({ kind, x, y }));
  function ifItWins(order?: Placement[], within = Infinity): Placement[] | undefined {
    const proof = order && prove(land, standing, order);
    return proof && proof.seconds <= within ? order : undefined;
  }
  const isKeptTo = isSame([content, placed], [last?.content, last?.order.slice(0, placed.length)]);
  const thrifty = {
    ...land,
    content: { ...content, start: { ...content.start, gold: content.start.gold - RESERVE } },
  };
  const order =
    ifItWins(isKeptTo ? last?.order.slice(placed.length) : undefined) ??
    ifItWins(
      placed.length === 0 ? searchOn(thrifty, standing, EFFORTS.slice(0, 1)) : undefined,
      content.medals.silver,
    ) ??
    searchOn(land, standing, EFFORTS);
  if (order) last = { content, order: [...placed, ...order] };
  return order ?? null;
}
