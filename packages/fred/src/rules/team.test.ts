import { createRandom } from '@parlour/play';
import { expect, test } from 'vitest';
import { begun, duel, play, repeated, slipped, solo, team, TUNE } from '../testing/games.ts';
import { deal, isPlayable, moveBy, rankingOf, referee, sequenceOf } from './index.ts';

const trio = () => begun(team('Ann', 'Bo', 'Cy'));

test('the steps go round the team, and on across rounds', () => {
  let game = trio();
  const seats = [2, 2, 2, 2, 2, 0, 2].map((pad) => {
    const { seat } = game.turn;
    game = play(game, pad);
    return seat;
  });
  expect([seats, sequenceOf(game)]).toEqual([[0, 1, 2, 0, 1, 2, 0], TUNE.slice(0, 4)]);
});

test('lives and cheats are shared, and the last slip ends it for all', () => {
  const worn = play(slipped(play(slipped(repeated(trio())), 'cheat')), 'cheat');
  expect(worn.runs).toEqual([{ length: 4, score: 1, lives: 1, cheats: 1 }]);
  const over = slipped(worn);
  expect(over.turn).toMatchObject({ stage: 'over', seat: 0 });
  expect(rankingOf(over)).toMatchObject(['Ann', 'Bo', 'Cy'].map((name) => ({ name, place: 1, score: 1 })));
});

test('a team can repeat all that Fred knows', () => {
  expect(repeated(trio(), TUNE.length).turn).toMatchObject({ stage: 'over', event: 'completed' });
});

test.each([trio(), begun(duel())])('a press out of turn changes nothing', (game) => {
  expect(moveBy(game, 1, 2)).toEqual({ ok: false, state: game, reason: 'out-of-turn' });
  expect(moveBy(game, 0, 2).state.turn.seat).toBe(1);
});

test('an absent player is passed over at no cost, and only in a team', () => {
  const game = play(repeated(trio()), 2);
  expect(play(game, 'skip')).toMatchObject({ runs: game.runs, turn: { seat: 0, answered: 1 } });
  expect(referee.apply(begun(solo()), 'skip')).toMatchObject({ ok: false, reason: 'no-skip' });
});

test('a team is dealt one tune, and two to four play', () => {
  const setup = deal({ mode: 'team', level: 'hard', lives: 1, names: ['Ann', 'Bo'] }, createRandom(1));
  expect(setup.seats.map(({ tune }) => tune.length)).toEqual([100, 0]);
  expect([setup, team('Ann'), team(...'abcde')].map(isPlayable)).toEqual([true, false, false]);
});
