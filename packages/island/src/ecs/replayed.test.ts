import { expect, test } from 'vitest';
import { FIRST_LANDING } from '../content/scenarios.ts';
import { play, puzzle } from '../game.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { playOut, startGame } from '../testing/worlds.ts';
import { island } from '../text.ts';
import { history } from './history.ts';

test('a win with a wait and a demolition is proved as it was played, in its own time', () => {
  const game = startGame(FIRST_LANDING);
  const { round, state } = history.actions(game.world);
  game.placeBuilding('House', 7, 8);
  game.run(9);
  expect(game.demolishAt(7, 8)).toBe(true);
  playOut(game, FIRST_LANDING, placements(BUILD_ORDERS['first-landing']));
  expect(play.progress(state())).toEqual([FIRST_LANDING.start.goal, FIRST_LANDING.start.goal]);

  const { solution, score } = JSON.parse(JSON.stringify(play.prove(round())));
  const check = (claimed) => island.check.solution(puzzle.write(FIRST_LANDING), claimed);
  expect([check(solution), score]).toEqual(Array(2).fill(play.result(state(), round()).score));
  expect(() => check(solution.slice(0, 2))).toThrow('not-won');
  for (const move of [
    { type: 'place', kind: 'Castle', x: 99, y: 99 },
    { type: 'shift', from: { x: 0, y: 0 }, to: { x: 99, y: 0 } },
    { type: 'demolish', x: 1e9, y: 0 },
  ])
    expect(() => check([{ move, ran: 1 }])).toThrow('not-won');
});
