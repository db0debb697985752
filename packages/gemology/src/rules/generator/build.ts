import type { Random } from '@parlour/play';
import { EMPTY, formatBoard, heightsOf, type Board, type Cell, type Kind } from '../board.ts';
import { matchedGems } from '../cascade.ts';
import type { Swap } from '../moves.ts';
import { cutIntoPieces, type Piece } from './pieces.ts';
import { pushIn, settlesTo, unprepare, unswap } from './unplay.ts';

/** What to build. Chances are from 0 to 1, for each matching swap or line of the solution. */
export interface Recipe {
  /** The gems in each column of the finished table. */
  heights: readonly number[];
  kinds: readonly Kind[];
  /** The chance that a matching swap needs a set-up swap before it. */
  setUps: number;
  /** The chance that a swap makes one more line, at once or in a cascade. */
  chains: number;
  /** The chance that a line is crossed by another. */
  crossings: number;
}

interface Built {
  board: Board;
  solution: Swap[];
}

/** A board part way back from the end of the game. */
interface Stage {
  board: Board;
  /** The gems standing in line on it, which the swap before must have matched. */
  lined: readonly Cell[];
  unused: readonly Piece[];
}

const MAX_LINES = 4;
const TRIES_PER_LINE = 10;
const TRIES_PER_TURN = 8;
const MAX_DEAD_ENDS = 8;

/** Of two kinds drawn, the rarer: this keeps the colours in balance. */
function pickKind(board: Board, kinds: readonly Kind[], random: Random): Kind {
  const text = formatBoard(board);
  const [one, other] = [random.pick(kinds), random.pick(kinds)];
  return text.split(one).length <= text.split(other).length ? one : other;
}

/** Pushes one more piece in, beside or through any line standing, so that all still settles to `target`. */
function addPiece(stage: Stage, target: Board, kinds: readonly Kind[], random: Random): Stage | undefined {
  const { board, lined, unused } = stage;
  const heights = heightsOf(board);
  const foot = board.length - 1;
  for (let tries = 0; tries < TRIES_PER_LINE; tries++) {
    const near = lined.length > 0 ? random.pick(lined) : undefined;
    const choices = unused.filter(
      (piece) => !near || piece.some(({ column }) => Math.abs(column - near[1]) <= 1),
    );
    if (choices.length === 0) continue;
    const piece = random.pick(choices);
    const base = near
      ? foot - near[0] - random.pick(piece).up + random.below(3) - 1
      : random.below(Math.min(...piece.map(({ column }) => heights[column])) + 1);
    const cells = piece.map(({ column, up }): Cell => [foot - base - up, column]);
    const grown = pushIn(board, cells, pickKind(board, kinds, random));
    if (!grown || !settlesTo(grown, target)) continue;
    return {
      board: grown,
      lined: matchedGems(grown).map(({ cell }) => cell),
      unused: unused.filter((other) => other !== piece),
    };
  }
  return undefined;
}

type Turn = Built & Pick<Stage, 'unused'>;

/** Goes back by one matching swap, and perhaps by a set-up swap before that. */
function turnBefore(later: Turn, recipe: Recipe, random: Random): Turn | undefined {
  // The last swap of a game moves gems of two kinds, so it has to make two lines.
  let lines = later.solution.length === 0 ? 2 : 1;
  while (lines < MAX_LINES && random.next() < recipe.chains) lines++;
  for (let tries = 0; tries < TRIES_PER_TURN; tries++) {
    let stage: Stage = { ...later, lined: [] };
    for (let line = 0; line < lines; line++)
      stage = addPiece(stage, later.board, recipe.kinds, random) ?? stage;
    const match = unswap(stage.board, stage.lined, random);
    if (!match) continue;
    const setUp = random.next() < recipe.setUps ? unprepare(match, random) : undefined;
    const swaps = setUp ? [setUp.swap, match.swap] : [match.swap];
    return { board: (setUp ?? match).board, solution: [...swaps, ...later.solution], unused: stage.unused };
  }
  return undefined;
}

/**
 * Plays a game backwards from the empty table, pushing lines in and swapping them apart, until the
 * columns reach their heights. At a dead end it takes a turn or two back. Undefined if it keeps failing.
 */
export function build(recipe: Recipe, random: Random): Built | undefined {
  const { heights, crossings } = recipe;
  const unused = cutIntoPieces(heights, crossings, random);
  if (!unused) return undefined;
  const empty: Board = Array.from({ length: Math.max(...heights) }, () => heights.map(() => EMPTY));
  const turns: Turn[] = [{ board: empty, solution: [], unused }];
  for (let deadEnds = 0; deadEnds < MAX_DEAD_ENDS;) {
    const later = turns[turns.length - 1];
    if (later.unused.length === 0) return { board: later.board, solution: later.solution };
    const turn = turnBefore(later, recipe, random);
    if (turn) turns.push(turn);
    else turns.length = Math.max(1, turns.length - (deadEnds++ % 3));
  }
  return undefined;
}
