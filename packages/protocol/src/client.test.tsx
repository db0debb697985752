import { closeShelf } from '@parlour/play/storage';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { adoptToken, become, chooseName, fetchProfile, hallApi, joined, signIn } from './client.ts';
import { definePost } from './outbox.ts';
import { formerPlayers, playerRecord } from './records.ts';
import { explainFailure } from './words.ts';

const ADA = { name: 'Ada', id: '1', token: 'ab12'.repeat(12) };
const profileOf = (id, name) => [200, { id, name, passed: null, designs: [], ratings: {} }];

afterEach(() => {
  closeShelf();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

/** Gives these replies in turn, and after them none. Answers with the requests made. */
function serve(...replies) {
  const requests = [];
  vi.stubGlobal('fetch', async (url, { headers }) => {
    requests.push([url.split('/api/')[1], headers.Authorization?.slice(7, 11)].join(' ').trim());
    const [status, reply] = replies.shift();
    return new Response(typeof reply === 'object' ? JSON.stringify(reply) : reply, { status });
  });
  return requests;
}

const postOf = (kind, retryMs?) =>
  definePost({
    kind,
    retryMs,
    schema: v.string(),
    subjectOf: (id) => id,
    deliver: (id) => joined().then(() => hallApi.close(id)),
  });

test.each([
  ['no network', undefined, { code: 'away' }],
  ["a static host's 404", [404, '<h1>Not found</h1>'], { code: 'away' }],
  ["a static host's home page", [200, '<!doctype html>'], { code: 'away' }],
  ['a fault in the server', [500, { error: 'Oops.', code: 'failed' }], { code: 'away' }],
  ['a limit', [429, { error: 'Too many.', code: 'too-many', seconds: 4 }], { code: 'too-many', seconds: 4 }],
])('letters that meet %s wait in order with that fact, and are then sent once', async (_, reply, trouble) => {
  playerRecord.write(ADA);
  const post = postOf('hall');
  for (const id of ['1', '2', '1']) post.queue(id);
  expect(await post.send(serve(reply)).then(post.read)).toEqual(
    ['2', '1'].map((id) => ({ kind: 'hall', subject: id, letter: id, trouble })),
  );
  const requests = serve([204], [204]);
  await Promise.all([post.send(), post.send()]);
  expect([requests, post.read()]).toEqual([['designs/2 ab12', 'designs/1 ab12'], []]);
});

test('a refusal is kept as its fact, and holds nothing up', async () => {
  playerRecord.write(ADA);
  const post = postOf('hall');
  const requests = serve([403, { error: 'No.', code: 'not-designer' }], [204]);
  for (const id of ['1', '2']) post.queue(id);
  await post.send().then(post.send);
  expect(requests).toHaveLength(2);
  expect(post.read()).toEqual([
    { kind: 'hall', subject: '1', letter: '1', trouble: { code: 'not-designer' }, isRefused: true },
  ]);
});

test('a kind with quick retries does not wait behind another kind', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  playerRecord.write(ADA);
  const [slow, quick] = [postOf('hall'), postOf('race', 2000)];
  slow.queue('1');
  quick.queue('2');
  const requests = serve(undefined, [204]);
  await quick.send();
  await vi.advanceTimersByTimeAsync(2000);
  await vi.waitFor(() => expect(quick.read()).toEqual([]));
  expect([requests, slow.read().length]).toEqual([['designs/2 ab12', 'designs/2 ab12'], 1]);
});

test('a name chosen offline joins with the first letter, or is dropped if it is refused', async () => {
  serve();
  await chooseName('Ada');
  await expect(signIn('Ada')).rejects.toMatchObject({ fact: { code: 'away' } });
  serve([201, ADA]);
  expect([await joined(), playerRecord.read()]).toEqual([ADA.token, ADA]);

  playerRecord.write({ name: 'Ada' });
  serve([400, { error: 'Empty.', code: 'blank-text', field: 'name' }]);
  await expect(joined()).rejects.toMatchObject({ fact: { code: 'no-name' }, isFinal: false });
  expect(playerRecord.read()).toBeNull();
});

test('a token that the server does not know is kept, and is known again once it is restored', async () => {
  playerRecord.write(ADA);
  serve([401, { error: 'Who?', code: 'unknown-token' }], profileOf('1', 'Ada'));
  await expect(fetchProfile()).rejects.toMatchObject({ isFinal: false });
  expect(playerRecord.read()).toEqual({ ...ADA, isUnknown: true });
  await fetchProfile();
  expect(playerRecord.read()).toEqual(ADA);
});

const UNKNOWN = [401, { error: 'Who?', code: 'unknown-token' }];

test.each([
  ['a page', 'Sign in to the school’s network'],
  ['JSON', { error: 'Unauthorized' }],
  ['no token passed on', { error: 'None.', code: 'no-token' }],
])('a proxy’s 401 with %s casts no doubt on the token', async (_, reply) => {
  playerRecord.write(ADA);
  serve([401, reply]);
  await expect(fetchProfile()).rejects.toMatchObject({ isFinal: false });
  expect(playerRecord.read()).toEqual(ADA);
});

test.each([signIn, chooseName])('%o tries an unknown token again, and never loses it', async (enterName) => {
  const doubted = { ...ADA, isUnknown: true };
  playerRecord.write(doubted);
  serve();
  await expect(enterName('Bo')).rejects.toMatchObject({ fact: { code: 'away' } });
  expect(playerRecord.read()).toEqual(doubted);
  serve(profileOf('1', 'Ada'));
  await enterName('Bo');
  expect(playerRecord.read()).toEqual(ADA);

  playerRecord.write(doubted);
  const bo = { name: 'Bo', id: '2', token: 'b0' };
  serve(UNKNOWN, [201, bo]);
  await enterName('Bo');
  expect([playerRecord.read(), formerPlayers.read()]).toEqual([bo, [doubted]]);
  await become(doubted);
  expect([playerRecord.read(), formerPlayers.read()]).toEqual([doubted, [bo]]);
});

test('waiting work stays with its player when another’s token is pasted', async () => {
  playerRecord.write(ADA);
  const post = postOf('hall');
  post.queue('1');
  const requests = serve(profileOf('2', 'Bo'), profileOf('1', 'Ada'), [204]);
  await adoptToken(` “${'B0'.repeat(24)}”\n`).then(post.send);
  await adoptToken(ADA.token).then(post.send);
  expect(requests).toEqual(['me b0b0', 'me ab12', 'designs/1 ab12']);
});

test.each([
  [{ error: 'Old words.', code: 'not-host' }, 'Only the room’s host can do that.'],
  [{ error: 'A newer server’s words.', code: 'novel' }, 'A newer server’s words.'],
  [{ error: 'A game’s words.', code: 'missing', game: 'some' }, 'A game’s words.'],
])('%j is worded %j', async (reply, words) => {
  serve([403, reply]);
  expect(await hallApi.standings().catch(explainFailure)).toBe(words);
});

test('a built script finds the site one folder up', async () => {
  vi.stubEnv('DEV', false);
  vi.resetModules();
  expect((await import('./root.ts')).siteRoot.pathname).toMatch(/\/protocol\/$/);
});
