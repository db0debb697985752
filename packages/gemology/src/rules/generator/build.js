import { EMPTY, formatBoard, heightsOf } from '../board.ts';
import { matchedGems } from '../cascade.ts';
import { cutIntoPieces } from './pieces.ts';
import { pushIn, settlesTo, unprepare, unswap } from './unplay.ts';
const MAX_LINES = 4;
const TRIES_PER_LINE = 10;
const TRIES_PER_TURN = 8;
const MAX_DEAD_ENDS = 8;
/** Of two kinds drawn, the rarer: this keeps the colours in balance. */
function pickKind(board, kinds, random) {
  const text = formatBoard(board);
  const [one, other] = [random.pick(kinds), random.pick(kinds)];
  return text.split(one).length <= text.split(other).length ? one : other;
}
/** Pushes one more piece in, beside or through any line standing, so that all still settles to `target`. */
function addPiece(stage, target, kinds, random) {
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
    const cells = piece.map(({ column, up }) => [foot - base - up, column]);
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
/** Goes back by one matching swap, and perhaps by a set-up swap before that. */
function turnBefore(later, recipe, random) {
  // The last swap of a game moves gems of two kinds, so it has to make two lines.
  let lines = later.solution.length === 0 ? 2 : 1;
  while (lines < MAX_LINES && random.next() < recipe.chains) lines++;
  for (let tries = 0; tries < TRIES_PER_TURN; tries++) {
    let stage = { ...later, lined: [] };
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
export function build(recipe, random) {
  const { heights, crossings } = recipe;
  const unused = cutIntoPieces(heights, crossings, random);
  if (!unused) return undefined;
  const empty = Array.from({ length: Math.max(...heights) }, () => heights.map(() => EMPTY));
  const turns = [{ board: empty, solution: [], unused }];
  for (let deadEnds = 0; deadEnds < MAX_DEAD_ENDS;) {
    const later = turns[turns.length - 1];
    if (later.unused.length === 0) return { board: later.board, solution: later.solution };
    const turn = turnBefore(later, recipe, random);
    if (turn) turns.push(turn);
    else turns.length = Math.max(1, turns.length - (deadEnds++ % 3));
  }
  return undefined;
}
