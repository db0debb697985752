import { adoptToken, chooseName } from '@parlour/protocol/client';
import { playerRecord } from '@parlour/protocol/records';
import { expect, test } from 'vitest';
import { designWith, fakeHall, livingHall, signIn, takenBy, TOKEN, TWINS } from '../testing/fakeHall.ts';
import { adopt, catchUp, post } from './catchUp.ts';
import { letters } from './letters.ts';
import { closeDesign, withdrawTable } from './listing.ts';
import { noteProfile, readStanding } from '../player/standing.ts';

const publish = () => post({ type: 'publish', ...TWINS });
const judge = (rating) =>
  post({ type: 'judge', designId: '7', rating, board: TWINS.board, solution: TWINS.solution });
const JUDGING = { 'GET designs/7': [200, designWith()], 'POST designs/7/judgments': [201, designWith()] };

test.each([
  ['no network', undefined, { code: 'away' }],
  ["a static host's 404", [404, '<h1>Not found</h1>'], { code: 'away' }],
  ["a static host's home page", [200, '<!doctype html>'], { code: 'away' }],
  ['a fault in the server', [500, { error: 'Oops.' }], { code: 'away' }],
  ['a rate limit', [429, { error: 'Too many.', code: 'too-many' }], { code: 'too-many' }],
])('a publish that meets %s is kept, then sent once', async (_, reply, trouble) => {
  signIn();
  const { routes, writes } = fakeHall({ 'POST designs': reply });
  await publish();
  expect(letters.read()).toMatchObject([{ trouble, letter: TWINS }]);

  routes['POST designs'] = [201, designWith()];
  writes.length = 0;
  await Promise.all([catchUp(), catchUp()]);
  expect(writes).toMatchObject([{ body: TWINS, token: `Bearer ${TOKEN}` }]);
  expect([letters.read(), readStanding().opened]).toEqual([[], { 'RE-ER-RE': '7' }]);
});

test('a retry that finds its own table open has succeeded', async () => {
  signIn();
  fakeHall({ 'POST designs': [409, takenBy(designWith({ designerId: '1' }))] });
  await publish();
  expect([letters.read(), readStanding().opened]).toEqual([[], { 'RE-ER-RE': '7' }]);
});

test('a refusal is kept with its cause, is not sent again, and holds nothing up', async () => {
  signIn();
  const { writes } = fakeHall({
    ...JUDGING,
    'POST designs': [409, takenBy(designWith())],
  });
  await publish();
  await judge(4);
  expect(writes.map(({ route }) => route)).toEqual(['POST designs', 'POST designs/7/judgments']);
  expect(letters.read()).toMatchObject([{ trouble: { code: 'taken', designer: 'Bo' }, isRefused: true }]);
});

test('of two judgments made offline by a new player, the later is sent, after joining', async () => {
  const { routes, writes } = fakeHall();
  await chooseName('Ada');
  await judge(2);
  await judge(5);
  Object.assign(routes, JUDGING, { 'POST players': [201, { id: '1', token: TOKEN }] });
  await catchUp();
  expect(writes).toMatchObject([
    { body: { name: 'Ada' } },
    { body: { rating: 5 }, token: `Bearer ${TOKEN}` },
  ]);
  expect(readStanding().ratings).toEqual({ 7: 5 });
});

test('a token that the hall does not know is kept, and so is the work', async () => {
  signIn();
  fakeHall({ 'POST designs': [401, { error: 'Unknown token.', code: 'unknown-token' }] });
  await publish();
  expect(playerRecord.read()).toMatchObject({ token: TOKEN, isUnknown: true });
  expect(letters.read()[0].isRefused).toBeUndefined();
});

test('a table closed and reopened offline is closed first, even if it is gone already', async () => {
  signIn({ opened: { 'RE-ER-RE': '7' } });
  const { routes, writes } = fakeHall({ 'POST designs': [201, designWith({ id: '8' })] });
  await closeDesign('7');
  await publish();
  expect(writes).toEqual([]);

  routes['DELETE designs/7'] = [404, { error: 'Closed.' }];
  await catchUp();
  expect(writes.map(({ route }) => route)).toEqual(['DELETE designs/7', 'POST designs']);
  expect([letters.read(), readStanding().opened]).toEqual([[], { 'RE-ER-RE': '8' }]);
});

test('withdrawing a table that had no token to go with only drops it', async () => {
  fakeHall();
  await chooseName('Ada');
  await publish();
  await withdrawTable('...-RE.-ER.-RE.');
  expect(letters.read()).toEqual([]);
});

test('waiting work stays with its player when another’s token is pasted, and goes when they return', async () => {
  signIn();
  const hall = Object.assign(livingHall(), { isAway: true });
  await publish();
  hall.isAway = false;
  await adoptToken('b0'.repeat(24));
  await catchUp();
  expect([hall.designs, letters.read()[0].owner]).toEqual([[], { name: 'Ada', id: '1' }]);
  await adoptToken(TOKEN);
  await catchUp();
  expect([hall.designs[0].designer, letters.read()]).toEqual(['Ada', []]);
});

test('work made before there was any token is sent under a pasted one only when asked', async () => {
  const hall = Object.assign(livingHall(), { isAway: true });
  await chooseName('Ada');
  await publish();
  hall.isAway = false;
  await adoptToken('b0'.repeat(24));
  await catchUp();
  expect(hall.designs).toEqual([]);
  await adopt(letters.read()[0]);
  expect([hall.designs[0].designer, letters.read()]).toEqual(['Bo', []]);
});

test('a judgment counts on the board as published, whatever margin the link had', async () => {
  signIn();
  const hall = livingHall([designWith()]);
  await post({
    type: 'judge',
    designId: '7',
    rating: 3,
    board: '....-..RE-..ER-..RE',
    solution: [[2, 2, 2, 3]],
  });
  expect(hall.ratings).toEqual([['1', '7', 3]]);
});

test.each([TOKEN, ` “${TOKEN.toUpperCase()}”\r\n`, `\ufeff${TOKEN.slice(0, 30)}\n${TOKEN.slice(30)}.`])(
  'the token %j is carried here with its badge',
  async (text) => {
    fakeHall({
      'GET me': [200, { id: '2', name: 'Bo', passed: '2026-03-02', designs: [designWith()], ratings: {} }],
    });
    await adoptToken(text).then(noteProfile);
    expect({ ...playerRecord.read(), ...readStanding() }).toMatchObject({
      name: 'Bo',
      token: TOKEN,
      passed: '2026-03-02',
      opened: { 'RE-ER-RE': '7' },
    });
  },
);

test('a wrong token is named, and leaves the player as they were', async () => {
  signIn();
  const before = playerRecord.read();
  fakeHall({ 'GET me': [401, { error: 'Unknown token.', code: 'unknown-token' }] });
  await expect(adoptToken('abc')).rejects.toMatchObject({ trouble: { code: 'bad-token' } });
  await expect(adoptToken('0'.repeat(48))).rejects.toMatchObject({ trouble: { code: 'unknown-token' } });
  expect(playerRecord.read()).toEqual(before);
});
