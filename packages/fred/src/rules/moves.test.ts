import { createRandom } from '@parlour/play';
import { describe, expect, test } from 'vitest';
import { begun, duel, party, play, repeated, slipped, solo, TUNE } from '../testing/games.ts';
import { deal, referee, isPlayable, LEVELS, MODES, rankingOf, sequenceOf } from './index.ts';

describe('against Fred', () => {
  test('the sequence grows by one each round', () => {
    expect(sequenceOf(begun(solo()))).toEqual([2]);
    const game = repeated(begun(solo()), 3);
    expect(sequenceOf(game)).toEqual([2, 2, 0, 3]);
    expect(game.runs[0].score).toBe(3);
  });

  test('a wrong pad ends the game and names the one missed', () => {
    const game = play(repeated(begun(solo()), 2), 2, 2, 1);
    expect(game.turn).toMatchObject({ stage: 'over', event: 'lost', missed: 0 });
    expect(game.runs[0]).toMatchObject({ score: 2, lives: 0 });
  });

  test('with three lives a slip costs one and asks for the same sequence', () => {
    const game = slipped(play(repeated(begun(solo({ lives: 3 }))), 2));
    expect(game.turn).toMatchObject({ stage: 'playing', event: 'slipped', answered: 0 });
    expect(game.runs[0].lives).toBe(2);
    expect(sequenceOf(game)).toEqual([2, 2]);
    expect(slipped(slipped(game)).turn.stage).toBe('over');
  });

  test('each of three cheats adds a step and scores nothing', () => {
    const game = play(begun(solo()), 'cheat', 2, 'cheat', 'cheat');
    expect(game.runs[0]).toMatchObject({ length: 4, score: 0, cheats: 0 });
    expect(game.turn.answered).toBe(0);
    expect(referee.apply(game, 'cheat')).toEqual({ ok: false, state: game, reason: 'no-cheats' });
  });

  test('hearing it again after an interruption costs nothing', () => {
    const game = play(repeated(begun(solo())), 2);
    expect(play(game, 'again')).toMatchObject({ runs: game.runs, turn: { answered: 0 } });
  });

  test('repeating the whole tune wins, and a cheat cannot run past its end', () => {
    const last = play(repeated(begun(solo()), TUNE.length - 1), 'cheat');
    expect(repeated(last)).toMatchObject({
      turn: { stage: 'over', event: 'completed' },
      runs: [{ score: 6 }],
    });
  });

  test.each([
    ['a pad before the start', referee.start(solo()), 0],
    ['a second start', begun(solo()), 'go'],
    ['a pad of a harder level', begun(solo()), 4],
    ['half a pad', begun(solo()), 0.5],
    ['a pad after the end', slipped(begun(solo())), 2],
    ['a cheat in a duel', begun(duel()), 'cheat'],
    ['a replay in a duel', begun(duel()), 'again'],
  ] as const)('refuses %s with the very same state', (_name, game, move) => {
    const outcome = referee.apply(game, move);
    expect(outcome.ok).toBe(false);
    expect(outcome.state).toBe(game);
  });
});

test.each(LEVELS)('insane moves every %s pad after each round, and only then', (level) => {
  let game = begun(deal({ mode: 'insane', level, lives: 3, names: [] }, createRandom(1)));
  expect(slipped(play(game, 'cheat')).layout).toEqual(game.layout);
  for (let round = 0; round < 20; round++) {
    const next = repeated(game);
    expect(next.layout.toSorted()).toEqual(game.layout.toSorted());
    expect(next.layout.filter((pad, place) => game.layout[place] === pad)).toEqual([]);
    game = next;
  }
});

test('a party gives each player a run, then ranks them with ties', () => {
  let game = slipped(repeated(begun(party('Ann', 'Bo', 'Cy'))));
  expect(game.turn).toMatchObject({ stage: 'ready', seat: 1, event: 'lost' });
  game = slipped(repeated(play(game, 'go'), 3));
  game = slipped(repeated(play(game, 'go')));
  expect(game.turn.stage).toBe('over');
  expect(rankingOf(game).map(({ place, name, score }) => [place, name, score])).toEqual([
    [1, 'Bo', 3],
    [2, 'Ann', 1],
    [2, 'Cy', 1],
  ]);
});

describe('a duel', () => {
  test('has each player repeat and add, and the first slip loses', () => {
    const game = play(begun(duel()), ...[[3], [3, 1], [3, 1, 0]].flat());
    expect(game.turn).toMatchObject({ seat: 1, built: [3, 1, 0], event: 'added' });
    const over = play(game, 3, 2);
    expect(over.turn).toMatchObject({ stage: 'over', missed: 1 });
    expect(rankingOf(over).map(({ place, name }) => [place, name])).toEqual([
      [1, 'Ann'],
      [2, 'Bo'],
    ]);
  });

  test('is drawn at a hundred steps', () => {
    let game = begun(duel());
    while (game.turn.stage === 'playing') game = play(game, ...game.turn.built, 1);
    expect(game.turn.built).toHaveLength(100);
    expect(rankingOf(game).map(({ place }) => place)).toEqual([1, 1]);
  });
});

test.each(MODES)('deals a playable %s game', (mode) => {
  const setup = deal({ mode, level: 'medium', lives: 3, names: ['Ann', 'Bo', 'Cy'] }, createRandom(2));
  expect(isPlayable(setup)).toBe(true);
  expect(setup.seats).toHaveLength({ classic: 1, insane: 1, party: 3, duel: 2 }[mode]);
  expect(isPlayable({ ...setup, seats: [] })).toBe(false);
});
