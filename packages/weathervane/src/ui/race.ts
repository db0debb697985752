import { standingMoves } from '@parlour/play';
import type { Racing } from '@parlour/ui';
import { vaneActions } from '../ecs/actions.ts';
import type { Ledger } from '../ecs/history.ts';
import type { Hint } from '../rules/hint.ts';
import type { Level } from '../rules/level.ts';
import { isTurn, type Move } from '../rules/marks.ts';
import { weathervane } from './game.ts';
import type { Solver } from './solver.worker.ts';
import Page from './WeathervanePage.tsx';

export const racing: Racing<Level, Move, Ledger, Solver, Hint | undefined> = {
  game: weathervane,
  Page,
  progress(world) {
    const { directions, target } = vaneActions(world).state();
    return [directions.filter((direction) => direction === target).length, directions.length];
  },
  prove(round) {
    const solution = standingMoves(round).filter(isTurn);
    return { solution, score: solution.length, assisted: round.ledger.hinted };
  },
};
