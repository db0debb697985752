// The sentences that the library, the command and the server share with the pages.
import { listOf, plural } from '@parlour/play';
import { countKinds, countOf, gemsOf, KIND_NAMES, LINE, type Board, type KindCount } from './board.ts';
import { obstacleTo, type Account, type Move, type Obstacle } from './moves.ts';

/** "3 rubies and 1 opal". */
export const describeCounts = (counts: readonly KindCount[]): string =>
  listOf(counts.map(({ kind, count }) => countOf(count, kind)));

/** "3 rubies, then 4 opals". */
export const describeWaves = (waves: Account['waves']): string =>
  waves.map(({ vanished }) => describeCounts(countKinds(vanished))).join(', then ');

/** A move as a clause, for a sentence that may go on. */
export function recount({ handled, waves, board }: Account): string {
  const lifted = handled.length === 1;
  const names = listOf(handled.map(({ kind }) => KIND_NAMES[kind]));
  const matches = waves.slice(lifted ? 1 : 0);
  const result = matches.length > 0 ? `matched ${describeWaves(matches)}` : 'no match';
  return `${lifted ? 'Lifted' : 'Swapped'} ${names}: ${result}; ${plural(gemsOf(board).length, 'gem')} left`;
}

/** "Swapped ruby and opal: matched 3 rubies, then 4 opals; 6 gems left." */
export const describeMove = (account: Account): string => `${recount(account)}.`;

export const describeShortage = (scarce: readonly KindCount[]): string =>
  `Only ${describeCounts(scarce)} left: too few for a line.`;

/** "Only 2 rubies left: too few for a line.", or undefined while every kind could still make one. */
export function describeScarcity(board: Board): string | undefined {
  const scarce = countKinds(gemsOf(board)).filter(({ count }) => count < LINE);
  return scarce.length > 0 ? describeShortage(scarce) : undefined;
}

const OBSTACLES = {
  cleared: 'The table is already clear.',
  spent: 'There are no swaps left.',
  'nothing-to-lift': 'There is no gem there to lift.',
  'off-table': 'That is off the table.',
  apart: 'Only neighbours swap: side by side, or one above the other.',
  'empty-slot': 'A gem cannot swap with an empty slot.',
};

export const describeObstacle = (obstacle: Obstacle): string =>
  obstacle.code === 'same-kind'
    ? `Both gems are ${KIND_NAMES[obstacle.kind]}, so swapping changes nothing.`
    : OBSTACLES[obstacle.code];

/** Why the move cannot be made on this board, or undefined when it can. */
export function objectionTo(board: Board, move: Move): string | undefined {
  const obstacle = obstacleTo(board, move);
  return obstacle && describeObstacle(obstacle);
}
