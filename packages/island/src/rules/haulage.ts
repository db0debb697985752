import type { Kind } from './content.ts';
import { roomLeft, tierOf } from './housing.ts';

export interface Load {
  good: string;
  amount: number;
}

/** A carrier's round trip: from home to `target` with `load`, and back again with `fetch`. */
export interface Trip {
  /** Cells: its warehouse's, and where it stands. */
  home: number;
  cell: number;
  /** Tells it from the other carriers of its warehouse. */
  slot: number;
  /** Null on the way home, and at rest. */
  target: number | null;
  load: Load | null;
  fetch: Load | null;
}

export const isResting = ({ cell, home, target, load }: Trip): boolean =>
  cell === home && target === null && !load;

/** Every good that a building of this kind may ever ask for, food first. */
export function usedBy({ recipe, dwelling }: Kind): string[] {
  if (!dwelling) return Object.keys(recipe?.takes ?? {});
  return [...new Set([...dwelling.tiers.flatMap((tier) => tier.eats), dwelling.growsOn])];
}

/** How much of a good that it uses a building would like to hold. Houses do not hoard for a distant day. */
export function appetiteOf({ capacity, dwelling }: Kind, people: number, good: string): number {
  if (!dwelling || tierOf(dwelling, people + 1).eats.includes(good)) return capacity;
  return good === dwelling.growsOn ? Math.min(capacity, roomLeft(dwelling, people)) : 0;
}

/** How much to carry. A part load is worth the walk only to someone who has none, even on its way. */
export function worthCarrying(spare: number, expected: number, appetite: number, fullLoad: number): number {
  const amount = Math.min(spare, appetite - expected, fullLoad);
  return amount === fullLoad || (amount > 0 && expected === 0) ? amount : 0;
}

const PARTNERS_A_TICK = 3;
const GOLDEN_RATIO = 1.618034;

/**
 * Many partners take turns, or a tick would cost the square of the warehouses. The turns follow no short
 * cycle, which carriers who come home at regular times could keep missing.
 */
export function partnersOn<Partner>(tick: number, all: Partner[]): Partner[] {
  if (all.length <= PARTNERS_A_TICK) return all;
  const first = Math.floor(((tick * GOLDEN_RATIO) % 1) * all.length);
  return all.concat(all).slice(first, first + PARTNERS_A_TICK);
}
