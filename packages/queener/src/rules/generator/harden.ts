import type { Random } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { refute } from '../logic/contradiction.ts';
import { settle } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';
import type { Plot } from './plot.ts';

/** Which of the suspects must be refuted to finish the board, or null if refuting them is not enough. */
function trapsOn(board: Board, suspects: readonly Cell[], maxChain: number): Cell[] | null {
  const position = Position.of(board);
  const traps: Cell[] = [];
  for (settle(position); !position.solved; settle(position)) {
    const trap = suspects.find((cell) => position.isOpen(cell) && refute(position, cell, maxChain));
    if (trap === undefined) return null;
    position.cross(trap);
    traps.push(trap);
  }
  return traps;
}

/**
 * Tries to make a full plot expert by moving cells across borders at random. A move is kept if the board
 * still has a proof, with no fewer traps: moved cells that only a contradiction rules out.
 */
export function harden(plot: Plot, random: Random): void {
  const { triesACell, maxChain, maxLead = Infinity } = plot.tuning;
  const wanted = Math.ceil(plot.size / 5);
  let traps: Cell[] = [];
  for (let tries = triesACell * plot.regions.length; tries > 0 && traps.length < wanted; tries--) {
    const cell = random.below(plot.regions.length);
    const region = plot.regions[random.pick(plot.neighbours[cell])];
    if (plot.members[region].length - plot.members[plot.regions[cell]].length > maxLead) continue;
    if (region === plot.regions[cell] || !plot.hasRoom(region, 1) || !plot.canSpare(cell)) continue;
    const next = trapsOn(plot.supposing(region, [cell]), [...traps, ...plot.orbit(cell)], maxChain);
    if (!next || next.length < traps.length) continue;
    plot.give(region, [cell]);
    traps = next;
  }
}
