import { createWorld } from 'koota';
import { expect, onTestFinished, test } from 'vitest';
import { duel, party, solo, TUNE } from '../testing/games.ts';
import { fredActions } from './actions.ts';
import { history } from './history.ts';
import { playBeats } from './systems/play-beats.ts';
import { IsLit, Pad, Playback, Remark } from './traits.ts';

function table(setup = solo(), best = 0) {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  const actions = fredActions(world);
  const lit = () => world.queryFirst(Pad, IsLit)?.get(Pad).id;

  /** Runs the clock until Fred is done, and returns each flash with when it began. */
  function watch(frameMs = 10) {
    const flashes = [];
    let last = lit();
    for (let now = frameMs; world.get(Playback).beats.length > 0; now += frameMs) {
      playBeats(world, frameMs);
      if (lit() !== undefined && lit() !== last) flashes.push({ pad: lit(), at: now });
      last = lit();
    }
    return flashes;
  }
  const pads = (frameMs?: number) => watch(frameMs).map(({ pad }) => pad);

  function playRounds(rounds) {
    for (let round = 0; round < rounds; round++) pads().forEach(actions.press);
  }

  actions.reset(setup);
  actions.start(best);
  return { world, actions, lit, watch, pads, playRounds, occasion: () => world.get(Remark).occasion };
}

test('Fred plays the sequence, a repeated pad as two flashes, and then waits for ever', () => {
  const { world, actions, pads, playRounds } = table();
  playRounds(2);
  expect(pads()).toEqual([2, 2, 0]);
  playBeats(world, 3_600_000);
  expect(actions.hold()).toBeNull();
  expect(actions.press(2).ok).toBe(true);
});

test('a stalled frame skips no flash', () => {
  const { pads, playRounds } = table();
  playRounds(3);
  expect(pads(5000)).toEqual(TUNE.slice(0, 4));
});

test('the slow pace spaces the flashes wider', () => {
  const gapAt = (slow) => {
    const { actions, watch, playRounds } = table();
    actions.setPace(slow);
    playRounds(1);
    const [first, second] = watch();
    return second.at - first.at;
  };
  expect([gapAt(false), gapAt(true)]).toEqual([640, 1020]);
});

test('presses and cheats during playback do not count', () => {
  const { actions, pads } = table();
  expect(actions.press(0)).toMatchObject({ ok: false, reason: 'freds-turn' });
  expect(actions.cheat().ok).toBe(false);
  expect(pads()).toEqual([2]);
  expect(actions.game().runs).toEqual([{ length: 1, score: 0, lives: 1, cheats: 3 }]);
});

test('the same pad pressed twice at once goes dark between', () => {
  const { actions, lit, pads, playRounds } = table();
  playRounds(2);
  pads();
  actions.press(2);
  expect(lit()).toBe(2);
  actions.press(2);
  expect(lit()).toBeUndefined();
  expect(pads()).toEqual([2]);
});

test('a wrong pad has the missed one flash three times', () => {
  const { actions, pads } = table();
  pads();
  actions.press(1);
  expect(actions.hasJustLost()).toBe(true);
  expect(pads()).toEqual([2, 2, 2]);
  expect(actions.hasJustLost()).toBe(false);
});

test('a slip with lives to spare replays the sequence, and a cheat one step more', () => {
  const { actions, pads, playRounds } = table(solo({ lives: 3 }));
  playRounds(1);
  pads();
  actions.press(1);
  expect(pads()).toEqual([2, 2]);
  actions.cheat();
  expect(pads()).toEqual([2, 2, 0]);
});

test('after a reset at any moment, nothing lights', () => {
  const { world, actions, lit, pads, playRounds } = table();
  for (let frames = 0; frames < 25; frames++) {
    playRounds(1);
    for (let frame = 0; frame < frames; frame++) playBeats(world, 100);
    actions.reset(solo());
    expect([lit(), pads(), actions.game().turn.stage]).toEqual([undefined, [], 'ready']);
    actions.start(0);
  }
});

test('a pause goes dark, refuses presses, and replays for nothing', () => {
  const { actions, lit, pads, playRounds } = table();
  playRounds(1);
  pads();
  actions.press(2);
  const { runs } = actions.game();
  actions.pause();
  expect([lit(), actions.press(2).ok]).toEqual([undefined, false]);
  actions.resume();
  expect(pads()).toEqual([2, 2]);
  expect(actions.game()).toMatchObject({ runs, turn: { answered: 0 } });
});

test('a game that arrives from a save waits, paused', () => {
  const live = table(solo({ mode: 'insane' }));
  live.playRounds(3);
  const other = table(party('Ann', 'Bo'));
  history.actions(other.world).load(live.world.get(history.Played));
  expect(other.actions.game()).toEqual(live.actions.game());
  expect([other.actions.hold(), other.pads()]).toEqual(['pause', []]);
});

test('Fred never plays in a duel', () => {
  const { actions, pads } = table(duel());
  actions.press(1);
  expect(pads()).toEqual([]);
  actions.pause();
  expect(actions.press(1).ok).toBe(true);
});

test('Fred praises a record once, as it falls, and has a word for the end', () => {
  const { actions, pads, playRounds, occasion } = table(solo(), 2);
  const heard = Array.from({ length: 5 }, () => (playRounds(1), occasion()));
  expect(heard).toEqual(['early', 'early', 'record', 'early', 'middle']);
  pads();
  actions.press(1);
  expect(occasion()).toBe('triumph');
});
