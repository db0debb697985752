import { inIndexOrder, need, put } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { gemsOf, type Board, type Cell, type Slot } from '../rules/board.ts';
import type { Account } from '../rules/moves.ts';
import { indexOf, socketsOf } from './sockets.ts';
import { Holds, Journey, Matched, Socket } from './traits.ts';

const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

/** Follows one gem through a move. Its stops end early if a wave takes it. */
function follow(start: Cell, { handled, waves }: Account): { stops: Cell[]; isMatched: boolean } {
  const hand = handled.findIndex(({ cell }) => isSameCell(cell, start));
  let at = handled[1 - hand]?.cell ?? start;
  const stops = [start, at];
  for (const { vanished, slides } of waves) {
    const here = at;
    if (vanished.some(({ cell }) => isSameCell(cell, here))) return { stops, isMatched: true };
    at = slides.find(({ from }) => isSameCell(from, here))?.to ?? here;
    stops.push(at);
  }
  return { stops, isMatched: false };
}

/** Notes how each gem came to be where it now is, for the views to act out. */
export function traceJourneys(world: World, before: Board, account: Account): void {
  const sockets = socketsOf(world);
  for (const { kind, cell } of gemsOf(before)) {
    const { stops, isMatched } = follow(cell, account);
    if (isMatched) world.spawn(Matched({ kind }), Journey({ stops }));
    else if (stops.some((stop) => !isSameCell(stop, cell)))
      put(sockets[indexOf(world, stops[stops.length - 1])], Journey, { stops });
  }
}

/** Gems one over another that travel as one. `stops` are those of the first, which is the highest. */
export interface Stack {
  stops: Cell[];
  slots: Slot[];
}

/** The gems that are on their way to these slots. A falling column is then one thing to animate, and not a dozen. */
export function stacksOf(awaited: readonly Entity[]): Stack[] {
  const stacks: Stack[] = [];
  for (const socket of inIndexOrder(awaited, Socket).flat()) {
    const stops = socket.get(Journey)?.stops;
    if (!stops) continue;
    const { slot } = need(socket, Holds);
    const over = stacks.find((stack) =>
      stack.stops.every(([row, column], at) => isSameCell([row + stack.slots.length, column], stops[at])),
    );
    if (over) over.slots.push(slot);
    else stacks.push({ stops, slots: [slot] });
  }
  return stacks;
}
