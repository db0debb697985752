import { POSITIONS, wrap } from '../level.ts';
import type { Claim, Deduction, Knowledge } from './facts.ts';

// The deductions that guess one vane's turns, and follow the guess by the lone mover alone.

const COUNTS = Array.from({ length: POSITIONS }, (_, turns) => turns);

const undecided = ({ movers }: Knowledge): number[] => [...new Set(movers.flat())].sort((a, b) => a - b);

/** The steps that a vane would still be short after a trail's turns. */
const missOf = ({ short, movers }: Knowledge, trail: Claim[], seen: number): number =>
  wrap(
    trail.reduce((rest, { vane, turns }) => (movers[seen].includes(vane) ? rest - turns : rest), short[seen]),
  );

const unclaimed = (movers: number[], trail: Claim[]): number[] =>
  movers.filter((mover) => !trail.some(({ vane }) => vane === mover));

/** A guess and all that it forces. The vanes come in the same order whatever the count. */
function follow(known: Knowledge, vane: number, turns: number): Claim[] {
  const trail: Claim[] = [{ vane, turns, evidence: [] }];
  for (const from of trail) {
    known.movers.forEach((movers, seen) => {
      const open = movers.includes(from.vane) ? unclaimed(movers, trail) : [];
      if (open.length === 1)
        trail.push({ vane: open[0], turns: missOf(known, trail, seen), evidence: [seen] });
    });
  }
  return trail;
}

/** The vanes that a trail moves. */
const reachOf = ({ movers }: Knowledge, trail: Claim[]): number[] =>
  [...movers.keys()].filter((seen) => unclaimed(movers[seen], trail).length < movers[seen].length);

/** The part of a trail on which one vane depends. */
function leadingTo({ movers }: Knowledge, trail: Claim[], seen: number): Claim[] {
  const needed = new Set(movers[seen]);
  for (const { vane, evidence } of trail.toReversed())
    if (needed.has(vane)) for (const mover of evidence.flatMap((other) => movers[other])) needed.add(mover);
  return trail.filter(({ vane }) => needed.has(vane));
}

/** A guess that comes round to a vane with no mover left must leave it on the wind, and few counts do. */
export function loop(known: Knowledge): Deduction[] {
  const found = undecided(known).flatMap((vane) => {
    const trails = COUNTS.map((turns) => follow(known, vane, turns));
    return reachOf(known, trails[0]).flatMap((closer): Deduction[] => {
      if (unclaimed(known.movers[closer], trails[0]).length > 0) return [];
      const fits = COUNTS.filter((turns) => missOf(known, trails[turns], closer) === 0);
      // "None, or else four" gives nothing to do.
      if (fits[0] === 0 && fits.length > 1) return [];
      const trail = leadingTo(known, trails[0], closer);
      const evidence = [...trail.flatMap((claim) => claim.evidence), closer];
      const miss = missOf(known, trail, closer);
      return [{ rule: 'loop', vane, turns: fits[0], evidence, trail, closer, miss, fits }];
    });
  });
  return found.sort((a, b) => a.evidence.length - b.evidence.length);
}

/** Where one guess decides every mover of the vanes that it reaches, each count that fits is a solution with a price. */
export function cheaper(known: Knowledge): Deduction[] {
  return undecided(known).flatMap((guessed): Deduction[] => {
    const trails = COUNTS.map((turns) => follow(known, guessed, turns));
    const evidence = reachOf(known, trails[0]);
    if (evidence.some((seen) => unclaimed(known.movers[seen], trails[0]).length > 0)) return [];
    const ways = COUNTS.filter((turns) =>
      evidence.every((seen) => missOf(known, trails[turns], seen) === 0),
    ).map((turns) => ({ turns, total: trails[turns].reduce((total, claim) => total + claim.turns, 0) }));
    const trail = trails[ways.reduce((best, way) => (way.total < best.total ? way : best)).turns];
    const first = trail.find(({ turns }) => turns > 0);
    return first ? [{ rule: 'cheaper', vane: first.vane, turns: first.turns, evidence, trail, ways }] : [];
  });
}
