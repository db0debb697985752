/** For plain data, whose keys are in the same order. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** One attempt at one puzzle. */
export interface Round<Setup = unknown, Move = unknown, Ledger = unknown> {
  setup: Setup;
  /** In a game with a clock: a snapshot of the world as time last left it. `moves` start from there. */
  base?: unknown;
  moves: Move[];
  /** How many of `moves` stand; the rest can be redone. */
  played: number;
  /** What undo never gives back: hints taken, hearts lost, time spent. */
  ledger: Ledger;
}

/** Every round on one puzzle. A restart adds one, which is why it can be undone. */
export interface Timeline<Setup = unknown, Move = unknown, Ledger = unknown> {
  rounds: Round<Setup, Move, Ledger>[];
  current: number;
}

export function currentRound<S, M, L>({ rounds, current }: Timeline<S, M, L>): Round<S, M, L> {
  return rounds[current];
}

export function standingMoves<Move>({ moves, played }: Round<unknown, Move, unknown>): Move[] {
  return moves.slice(0, played);
}

export function changeRound<S, M, L>(
  timeline: Timeline<S, M, L>,
  change: Partial<Round<S, M, L>>,
): Timeline<S, M, L> {
  const round = { ...currentRound(timeline), ...change };
  return { ...timeline, rounds: timeline.rounds.with(timeline.current, round) };
}

/** Makes `moves` the end of the timeline: nothing is left to redo. */
function endWith<S, M, L>(timeline: Timeline<S, M, L>, moves: M[]): Timeline<S, M, L> {
  const { rounds, current } = changeRound(timeline, { moves, played: moves.length });
  return { rounds: rounds.slice(0, current + 1), current };
}

export function addRound<S, M, L>(
  timeline: Timeline<S, M, L> | null,
  setup: S,
  ledger: L,
): Timeline<S, M, L> {
  const earlier = timeline ? endWith(timeline, standingMoves(currentRound(timeline))).rounds : [];
  return { rounds: [...earlier, { setup, moves: [], played: 0, ledger }], current: earlier.length };
}

export function addMove<S, M, L>(timeline: Timeline<S, M, L>, move: M): Timeline<S, M, L> {
  return endWith(timeline, [...standingMoves(currentRound(timeline)), move]);
}

export function dropLastMove<S, M, L>(timeline: Timeline<S, M, L>): Timeline<S, M, L> {
  return endWith(timeline, standingMoves(currentRound(timeline)).slice(0, -1));
}

export function amendLedger<S, M, L>(timeline: Timeline<S, M, L>, change: Partial<L>): Timeline<S, M, L> {
  return changeRound(timeline, { ledger: { ...currentRound(timeline).ledger, ...change } });
}

/** One step back (-1) or on (1): a move if there is one, else to the neighbouring round, else null. */
export function step<S, M, L>(timeline: Timeline<S, M, L>, by: -1 | 1): Timeline<S, M, L> | null {
  const { moves, played } = currentRound(timeline);
  if (played + by >= 0 && played + by <= moves.length) return changeRound(timeline, { played: played + by });
  const current = timeline.current + by;
  return current in timeline.rounds ? { ...timeline, current } : null;
}

export function keepRecentRounds<S, M, L>(
  timeline: Timeline<S, M, L>,
  earlierRounds: number,
): Timeline<S, M, L> {
  const dropped = Math.max(0, timeline.current - earlierRounds);
  return { rounds: timeline.rounds.slice(dropped), current: timeline.current - dropped };
}

/** True if every move that was made in `other`, standing or undone, is in `timeline` too. */
export function holds(timeline: Timeline, other: Timeline): boolean {
  const isWithin = (round: Round, { setup, base, moves }: Round): boolean =>
    isSame([round.setup, round.base], [setup, base]) &&
    isSame(round.moves, moves.slice(0, round.moves.length));
  return other.rounds.every(
    (round) =>
      (round.moves.length === 0 && round.base === undefined) ||
      timeline.rounds.some((own) => isWithin(round, own)),
  );
}
