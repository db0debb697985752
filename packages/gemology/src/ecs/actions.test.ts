import { need } from '@parlour/play/ecs';
import { createWorld } from 'koota';
import { expect, onTestFinished, test } from 'vitest';
import { tableActions } from './actions.ts';
import { history } from './history.ts';
import { stacksOf } from './journeys.ts';
import { Cascade, Journey, Matched, Socket } from './traits.ts';

function begin(board) {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  const actions = tableActions(world);
  actions.load(history.opening({ board, swaps: 5 }));
  return { world, actions };
}

/** "O 61 61 71": a matched gem's kind, or "stays", and the row and column of each stop. */
const journeys = (world) =>
  [...world.query(Journey)]
    .map((entity) =>
      [
        entity.get(Matched)?.kind ?? 'stays',
        ...need(entity, Journey).stops.map((stop) => stop.join('')),
      ].join(' '),
    )
    .sort();

test('every gem that moves or goes is followed wave by wave, and no other', () => {
  const { world, actions } = begin('.T...-.OO..-DODDS');
  actions.move([7, 0, 7, 1]);
  expect(need(world, Cascade).waves).toBe(2);
  expect(journeys(world)).toEqual([
    'D 70 71',
    'D 72 72',
    'D 73 73',
    'O 61 61 71',
    'O 62 62 72',
    'O 71 70 70',
    'stays 51 51 61 71',
  ]);
});

test('gems that fall together travel as one stack, and a swapped gem by itself', () => {
  const { world, actions } = begin('E...-S...-T...-RDDQ-DQQE');
  actions.move([7, 0, 6, 0]);
  expect(
    stacksOf(world.query(Socket, Journey)).map(({ slots, stops }) => `${slots} ${stops.join(' ')}`),
  ).toEqual(['E,S,T 3,0 3,0 4,0', 'R 6,0 7,0 7,0']);
});

test('a lifted gem goes from where it lies', () => {
  const { world, actions } = begin('T-S');
  actions.move({ lift: [7, 0] });
  expect(journeys(world)).toEqual(['S 70 70', 'stays 60 60 70']);
});

test('undo leaves nothing in motion, and redo shows the move again', () => {
  const { world, actions } = begin('.OO.-DODD');
  actions.move([7, 0, 7, 1]);
  const first = journeys(world);
  actions.undo();
  expect([journeys(world), world.has(Cascade)]).toEqual([[], false]);
  actions.redo();
  expect(journeys(world)).toEqual(first);
});
