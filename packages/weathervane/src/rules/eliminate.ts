import { wrap } from './level.ts';

/** One equation: a coefficient for each unknown, then the right-hand side. All are modulo 8. */
export type Equation = number[];

export interface Pivot {
  unknown: number;
  /** The pivot's coefficient: 1, 2 or 4. It divides everything else in its equation. */
  scale: number;
  equation: Equation;
}

/** The largest power of two that divides a value modulo 8, and so 8 for zero. */
const evenness = (value: number): number => (value === 0 ? 8 : value & -value);

function leastEven(equations: Equation[], unknowns: number): Pivot | undefined {
  let best: Pivot | undefined;
  for (const equation of equations) {
    for (let unknown = 0; unknown < unknowns; unknown++) {
      const scale = evenness(equation[unknown]);
      if (scale < (best?.scale ?? 8)) best = { unknown, scale, equation };
      if (scale === 1) return best;
    }
  }
  return best;
}

/**
 * Triangulates a system modulo 8, or returns null if it has no solution.
 *
 * Even numbers have no inverse modulo 8, so each pivot is the least even entry left anywhere. It then
 * divides every entry below it, which lets it clear its column, and every entry beside it, so whether
 * its equation can be met never depends on the values that later unknowns take.
 */
export function eliminate(system: Equation[], unknowns: number): Pivot[] | null {
  const pivots: Pivot[] = [];
  const rest = system.map((equation) => equation.slice());
  for (let pivot = leastEven(rest, unknowns); pivot; pivot = leastEven(rest, unknowns)) {
    const { unknown, scale, equation } = pivot;
    // Every odd number is its own inverse modulo 8.
    const odd = equation[unknown] / scale;
    for (let at = 0; at <= unknowns; at++) equation[at] = wrap(equation[at] * odd);
    if (equation[unknowns] % scale !== 0) return null;
    pivots.push(pivot);
    rest[rest.indexOf(equation)] = rest[rest.length - 1];
    rest.pop();
    for (const other of rest) {
      const times = other[unknown] / scale;
      for (let at = 0; times > 0 && at <= unknowns; at++) other[at] = wrap(other[at] - times * equation[at]);
    }
  }
  return rest.every((equation) => equation[unknowns] === 0) ? pivots : null;
}
