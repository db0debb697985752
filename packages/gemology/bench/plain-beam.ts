import { EMPTY, formatBoard, type Board } from '../src/rules/board.ts';

const WIDTH = 200;
const MAX_DEPTH = 40;

export type BeamAnswer = { status: 'solved'; swaps: number } | { status: 'unsolvable' | 'unknown' };

/** Removes lines and lets gems fall, in place. `cells` is board text: a dash ends each row. */
function settle(cells: string[], stride: number): void {
  for (;;) {
    const matched: number[] = [];
    for (let at = 0; at < cells.length; at++) {
      const kind = cells[at];
      if (kind === EMPTY || kind === '-') continue;
      if (cells[at + 1] === kind && cells[at + 2] === kind) matched.push(at, at + 1, at + 2);
      const below = at + stride;
      if (cells[below] === kind && cells[below + stride] === kind) matched.push(at, below, below + stride);
    }
    if (matched.length === 0) return;
    for (const at of matched) cells[at] = EMPTY;
    for (let foot = cells.length - stride + 1; foot < cells.length; foot++) {
      for (let at = foot, floor = foot; at >= 0; at -= stride) {
        const kind = cells[at];
        if (kind === EMPTY) continue;
        cells[at] = EMPTY;
        cells[floor] = kind;
        floor -= stride;
      }
    }
  }
}

/** Lower is better: 0 for a clear table, and Infinity once a kind is down to one or two. */
export function scoreOf(cells: readonly string[], stride: number): number {
  const counts = new Map<string, number>();
  let score = 0;
  cells.forEach((kind, at) => {
    if (kind === EMPTY || kind === '-') return;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    score += 3 - Number(cells[at + 1] === kind) - Number(cells[at + stride] === kind);
  });
  return [...counts.values()].some((count) => count < 3) ? Infinity : score;
}

export function* successorsOf(text: string, stride: number): Generator<string[]> {
  const isGem = (at: number): boolean => at < text.length && text[at] !== EMPTY && text[at] !== '-';
  for (let at = 0; at < text.length; at++) {
    for (const other of [at + 1, at + stride]) {
      if (!isGem(at) || !isGem(other) || text[at] === text[other]) continue;
      const cells = text.split('');
      [cells[at], cells[other]] = [cells[other], cells[at]];
      settle(cells, stride);
      yield cells;
    }
  }
}

/** The yardstick: a beam of 200, scored by gems left and like neighbours, that skips repeats and lost kinds. */
export function plainBeam(board: Board): BeamAnswer {
  const stride = board[0].length + 1;
  let beam = [formatBoard(board)];
  const seen = new Set(beam);
  let exhaustive = true;
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const next: { text: string; score: number }[] = [];
    for (const parent of beam) {
      for (const cells of successorsOf(parent, stride)) {
        const text = cells.join('');
        if (seen.has(text)) continue;
        seen.add(text);
        const score = scoreOf(cells, stride);
        if (score === 0) return { status: 'solved', swaps: depth };
        if (score < Infinity) next.push({ text, score });
      }
    }
    if (next.length === 0) return { status: exhaustive ? 'unsolvable' : 'unknown' };
    exhaustive &&= next.length <= WIDTH;
    beam = next
      .toSorted((a, b) => a.score - b.score)
      .slice(0, WIDTH)
      .map(({ text }) => text);
  }
  return { status: 'unknown' };
}
