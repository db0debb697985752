import type { State } from '../game.ts';
import { moversOf, POSITIONS, stepsShort, timesTurned, wrap, type Board } from '../level.ts';
import { solve } from '../solve.ts';
import { compare, lone, parity } from './direct.ts';
import { RULES, type Advice, type Deduction, type Knowledge, type Rule, type Step } from './facts.ts';
import { cheaper, loop } from './guess.ts';

const DEDUCE: Record<Rule, (known: Knowledge) => Deduction[]> = { lone, compare, parity, loop, cheaper };

/** A deduction, with the earlier ones that it rests on. */
interface Proof {
  deduction: Deduction;
  resting: number[];
  grounds: Proof[];
}

function easiest(known: Knowledge): Deduction[] {
  for (const rule of RULES) {
    const found = DEDUCE[rule](known);
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * Proves a turn on a solvable board, by the easiest deductions that will do. It stops at the first turn that
 * it finds, so all that comes before says "no turns", and every figure in the argument is one on the board.
 */
function prove(board: Board): Proof | undefined {
  const short = board.start.map((direction) => stepsShort(direction, board.target));
  const allMovers = short.map((_, vane) => moversOf(board, vane));
  const unit = short.map(() => 1);
  const proofs: Proof[] = [];
  for (;;) {
    const movers = allMovers.map((all) => all.filter((mover) => unit[mover] < POSITIONS));
    const found = easiest({ short, movers, unit }).map((deduction): Proof => {
      const involved = [...new Set(deduction.evidence.flatMap((seen) => allMovers[seen]))].sort(
        (a, b) => a - b,
      );
      const resting = involved.filter((mover) => unit[mover] === POSITIONS);
      const grounds = (deduction.rule === 'parity' ? involved : resting).flatMap(
        (mover) => proofs[mover] ?? [],
      );
      return { deduction, resting, grounds };
    });
    const turn = found.find(({ deduction }) => deduction.turns > 0);
    if (turn || found.length === 0) return turn;
    for (const proof of found.toReversed()) {
      const { deduction } = proof;
      unit[deduction.vane] = deduction.rule === 'parity' ? deduction.unit * 2 : POSITIONS;
      proofs[deduction.vane] = proof;
    }
  }
}

/** A proof laid out in order, each ground once. */
function stepsOf(proof: Proof, told = new Set<Proof>()): Step[] {
  if (told.has(proof)) return [];
  told.add(proof);
  const { deduction, resting, grounds } = proof;
  const trail = 'trail' in deduction ? deduction.trail : [];
  return [
    ...grounds.flatMap((ground) => stepsOf(ground, told)),
    ...trail.map((claim, at): Step => ({ ...claim, rule: at === 0 ? 'suppose' : 'follow', resting })),
    { ...deduction, resting },
  ];
}

/** The next turns from here, and why. Undefined if the game is won or cannot be. */
export function advise(state: State): Advice | undefined {
  const board = { ...state.level, start: state.directions };
  const { turns, shortest } = solve(board);
  if (!turns?.length) return undefined;
  const proof = prove(board);
  const answer = { vane: turns[0], turns: timesTurned(turns, turns[0]) };
  const { vane, turns: count } = proof?.deduction ?? answer;
  return {
    steps: proof
      ? stepsOf(proof)
      : [{ ...answer, rule: 'solver', evidence: [], resting: [], total: turns.length, shortest }],
    short: state.directions.map((direction) => stepsShort(direction, state.target)),
    isOvershot: (timesTurned(state.turns, vane) % POSITIONS) + count >= POSITIONS,
  };
}

/** The deductions that finish a solvable board, easiest first. Null if they do not. */
export function rulesNeeded({ start, links, pinned, target }: Board): Rule[] | null {
  const board = { start: [...start], links, pinned, target };
  const used = new Set<string>();
  while (board.start.some((direction) => direction !== target)) {
    const proof = prove(board);
    if (!proof) return null;
    for (const { rule } of stepsOf(proof)) used.add(rule);
    const { vane, turns } = proof.deduction;
    for (const moved of [vane, ...links[vane]]) board.start[moved] = wrap(board.start[moved] + turns);
  }
  return RULES.filter((rule) => used.has(rule));
}

/** A board's hardest step. Null if it is won, cannot be, or is beyond the coach. */
export const grade = (board: Board): Rule | null =>
  (solve(board).turns && rulesNeeded(board)?.at(-1)) ?? null;
