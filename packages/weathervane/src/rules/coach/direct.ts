import { POSITIONS, wrap } from '../level.ts';
import type { Deduction, Knowledge } from './facts.ts';

// The deductions that read a count straight from one, two or three vanes.

/** A vane with one mover left decides that mover. */
export function lone({ short, movers }: Knowledge): Deduction[] {
  return movers.flatMap((open, seen): Deduction[] =>
    open.length === 1 ? [{ rule: 'lone', vane: open[0], turns: short[seen], evidence: [seen] }] : [],
  );
}

/** If a vane has all the movers of another and one more, that one makes up the gap between them. */
export function compare({ short, movers }: Knowledge): Deduction[] {
  return movers.flatMap((more, wide) =>
    movers.flatMap((fewer, narrow): Deduction[] => {
      if (more.length !== fewer.length + 1) return [];
      const [vane, another] = more.filter((mover) => !fewer.includes(mover));
      const turns = wrap(short[wide] - short[narrow]);
      return another === undefined ? [{ rule: 'compare', vane, turns, evidence: [wide, narrow] }] : [];
    }),
  );
}

/** More vanes than this cannot be added up at a glance. */
const MOST_ADDED = 3;

function* choices(items: number[], count: number): Generator<number[]> {
  if (count === 0) return yield [];
  for (const [at, item] of items.entries())
    for (const rest of choices(items.slice(at + 1), count - 1)) yield [item, ...rest];
}

/**
 * If just one mover moves an odd number of some vanes, its turns are odd exactly when their total shortfall is.
 * Once all their movers are known to turn in twos, the same holds counting in twos, and then in fours.
 */
export function parity({ short, movers, unit: units }: Knowledge): Deduction[] {
  for (let unit = 1; unit < POSITIONS; unit *= 2) {
    const bits = movers.map((open) =>
      open.reduce((all, mover) => (units[mover] === unit ? all | (1 << mover) : all), 0),
    );
    const usable = [...movers.keys()].filter(
      (seen) => bits[seen] !== 0 && movers[seen].every((mover) => units[mover] >= unit),
    );
    for (let count = 1; count <= MOST_ADDED; count++) {
      const found: Deduction[] = [];
      for (const evidence of choices(usable, count)) {
        const odd = evidence.reduce((all, seen) => all ^ bits[seen], 0);
        if (odd === 0 || (odd & (odd - 1)) !== 0) continue;
        const turns = evidence.reduce((total, seen) => total + short[seen], 0) & unit;
        found.push({ rule: 'parity', vane: 31 - Math.clz32(odd), turns, evidence, unit });
      }
      if (found.length > 0) return found;
    }
  }
  return [];
}
