import { rankingOf, sequenceOf } from '@parlour/fred/rules';
import { expect, test } from 'vitest';
import { openTestRoom, QUEENER, verdictOf } from '../../testing/room.ts';

/** Ada hosts, Bo and Cy play, and Di watches. */
async function openGame(mode) {
  const room = await openTestRoom(['Ada', 'Bo', 'Cy', 'Di']);
  const [ada, bo, cy, di] = room.players;
  const { id } = (await room.post('/fred', ada, { mode, players: [bo.id, cy.id] })).body;
  const seen = async (player = ada) => (await room.view(player)).fred;
  const play = async (player, move, step?) =>
    verdictOf(await room.post(`/fred/${id}/moves`, player, { move, step: step ?? (await seen()).step }));
  expect(await play(cy, 'go')).toBe('201');
  return { room, id, ada, bo, cy, di, seen, play };
}

test('a team takes the steps in turn and shares its lives, and only the host is sent the sequence so far', async () => {
  const { room, ada, bo, cy, di, seen, play } = await openGame('team');
  const stream = await room.watch(cy);
  const [first, ...rest] = (await seen()).game.setup.seats[0].tune;
  expect(rest).toEqual([]);
  expect(await play(cy, first)).toBe('409 out-of-turn');
  expect([await play(di, first), await play(ada, first)]).toEqual(['403 not-playing', '403 not-playing']);
  expect(await play(bo, 4)).toBe('409 no-pad');
  expect(await play(bo, first)).toBe('201');
  expect(sequenceOf((await seen()).game)).toEqual([first, expect.any(Number)]);
  expect(await play(cy, (first + 1) % 4)).toBe('201');
  expect((await seen()).game.turn.missed).toBe(first);
  await stream.sees('room', {
    fred: {
      length: 2,
      last: { by: cy.id, move: null },
      game: {
        setup: {
          seats: [
            { name: 'Bo', tune: [] },
            { name: 'Cy', tune: [] },
          ],
        },
        turn: { seat: 0, event: 'slipped', missed: null },
        runs: [{ lives: 2, score: 1 }],
      },
    },
  });
  expect([await play(ada, 'again'), await play(bo, 'cheat')]).toEqual(['201', '201']);
});

test('a duel is judged across a restart, and a press sent again counts once', async () => {
  const { room, bo, cy, seen, play } = await openGame('duel');
  expect((await Promise.all([play(bo, 2, 1), play(bo, 2, 1)])).toSorted()).toEqual(['200', '201']);
  await room.hall.restartAt(room.hall.time.now);
  expect([await play(cy, 2), await play(cy, 2, 2), await play(bo, 2, 1)]).toEqual([
    '201',
    '200',
    '409 stale',
  ]);
  await play(cy, 0);
  expect((await seen()).game.turn.built).toEqual([2, 0]);
  expect(await seen(bo)).toMatchObject({ length: 2, game: { turn: { built: [] } } });
  await play(bo, 3);
  const { game } = await seen(bo);
  expect([game.turn.missed, rankingOf(game)[0].name]).toEqual([2, 'Cy']);
  expect(await play(cy, 0)).toBe('409 over');
});

test('the host skips anyone, and a player only someone who has dropped out', async () => {
  const { room, ada, bo, cy, di, seen, play } = await openGame('team');
  await room.watch(bo);
  expect([await play(cy, 'skip'), await play(di, 'skip')]).toEqual(['409 not-away', '403 not-playing']);
  expect(await play(ada, 'skip')).toBe('201');
  expect((await seen()).game.turn.seat).toBe(1);
  expect(await play(bo, 'skip')).toBe('201');
  expect((await seen()).game).toMatchObject({ turn: { seat: 0, event: 'skipped' }, runs: [{ lives: 3 }] });
});

test('a duellist who is skipped loses', async () => {
  const { cy, seen, play } = await openGame('duel');
  expect(await play(cy, 'skip')).toBe('201');
  const { game } = await seen();
  expect([game.turn.stage, ...rankingOf(game).map(({ place, name }) => place + name)]).toEqual([
    'over',
    '1Cy',
    '2Bo',
  ]);
});

test('a game needs the right number of members, and gives way to a race', async () => {
  const { room, id, ada, bo, cy, seen, play } = await openGame('team');
  const start = async (mode, players) => verdictOf(await room.post('/fred', ada, { mode, players }));
  expect(await start('duel', [ada.id, bo.id, cy.id])).toContain('400 A duel takes 2');
  expect(await start('team', [ada.id])).toContain('400 A duel takes 2');
  expect(await start('team', [bo.id, bo.id])).toContain('400 The players must be');
  expect(await start('team', [bo.id, '99'])).toBe('404 no-member');
  expect((await seen()).id).toBe(id);
  await room.post('/races', ada, QUEENER);
  expect(await play(bo, 0, 1)).toBe('404 no-game');
  await start('duel', [ada.id, bo.id]);
  expect((await room.call('DELETE', `/fred/${(await seen()).id}`, ada)).status).toBe(204);
  expect(await room.view()).toMatchObject({ race: null, fred: null });
});

test('a team plays on without one who has dropped out, until they are back, or who is removed', async () => {
  const { room, ada, bo, cy, seen, play } = await openGame('team');
  const press = async (player) =>
    play(player, sequenceOf((await seen()).game)[(await seen()).game.turn.answered]);
  expect([await play(ada, 'skip'), await press(cy), await press(cy)]).toEqual(['201', '201', '201']);
  await room.watch(bo);
  await press(cy);
  expect((await seen()).game.turn.seat).toBe(0);
  await room.call('DELETE', `/members/${bo.id}`, ada);
  expect([await press(cy), await press(cy)]).toEqual(['201', '201']);
});

test('a host who duels cannot skip a rival who is there, and a duellist who leaves loses', async () => {
  const room = await openTestRoom();
  const [ada, bo] = room.players;
  const { id } = (await room.post('/fred', ada, { mode: 'duel', players: [bo.id, ada.id] })).body;
  await room.watch(bo);
  await room.post(`/fred/${id}/moves`, ada, { move: 'go', step: 0 });
  expect(verdictOf(await room.post(`/fred/${id}/moves`, ada, { move: 'skip', step: 1 }))).toBe(
    '409 not-away',
  );
  await room.call('DELETE', `/members/${bo.id}`, bo);
  expect(rankingOf((await room.view()).fred.game)).toMatchObject([{ name: 'Ada', place: 1 }, { place: 2 }]);
});
