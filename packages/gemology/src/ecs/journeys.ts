import { put } from '@parlour/play/ecs';
import type { World } from 'koota';
import { gemsOf, type Account, type Board, type Cell } from '../rules/index.ts';
import { indexOf, socketsOf } from './sockets.ts';
import { Journey, Matched } from './traits.ts';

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
