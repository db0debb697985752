import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openTestHall, SOLUTION } from '../testing/hall.ts';
import { tableNumber } from '../testing/tables.ts';

test.each([
  ['', 'The body is not JSON.'],
  ['{"name": ', 'The body is not JSON.'],
  ['null', 'The body must be a JSON object.'],
  ['{}', 'The body has no "name".'],
  ['{"name": 7}', 'The name must be text.'],
  ['{"name": " \\u200b\\u3164 "}', 'The name is empty.'],
  ['{"name": "A\\nB"}', 'The name must be one line, without control characters.'],
  ['{"name": "A\\u0000B"}', 'The name must be one line, without control characters.'],
  ['{"name": "A\\ud800"}', 'The name must be one line, without control characters.'],
  [`{"name": "${'a'.repeat(61)}"}`, 'The name is over 60 characters.'],
  [`{"name": "a${'\u0301'.repeat(2000)}"}`, 'The name is over 60 characters.'],
])('bad body %# is refused with its cause', async (body, error) => {
  const hall = await openTestHall();
  expect(await hall.call('POST', '/players', { body })).toMatchObject({ status: 400, body: { error } });
});

test('a body saved with a byte order mark reads like a clean one', async () => {
  const hall = await openTestHall();
  const reply = await hall.call('POST', '/players', { body: '\ufeff{"name": " Zoë "}\r\n' });
  expect(reply.body.name).toBe('Zoë');
});

test.each([
  '<img src=x onerror="alert(1)">',
  "Robert'); DROP TABLE designs;--",
  'مائدة الجواهر',
  '宝石の机',
  '007',
  '👩‍👩‍👧‍👦'.repeat(60),
  'क्षि'.repeat(20),
])('%s stays the same text as a name and as a title', async (text) => {
  const hall = await openTestHall();
  const { id } = (await hall.publish(await hall.join(text), { title: text })).body;
  const reply = await hall.call('GET', `/designs/${id}`);
  expect(reply.body).toMatchObject({ title: text, designer: text });
  expect(reply.headers['content-type']).toContain('application/json');
  expect(reply.headers['x-content-type-options']).toBe('nosniff');
});

test('a body may be 64 kB and no more, whether or not it states its length', async () => {
  const hall = await openTestHall();
  const bodyOfSize = (size) => '{"name": "Ada"}'.padEnd(size);
  expect((await hall.call('POST', '/players', { body: bodyOfSize(64_000) })).status).toBe(201);
  expect(await hall.call('POST', '/players', { body: bodyOfSize(64_001) })).toMatchObject({
    status: 413,
    body: { error: 'The body is over 64 kB.' },
  });

  const streamed = (size) =>
    fetch(`${hall.url()}/api/players`, {
      method: 'POST',
      body: new Blob([bodyOfSize(size)]).stream(),
      duplex: 'half',
    });
  expect((await streamed(64_000)).status).toBe(201);
  expect((await streamed(64_001)).status).toBe(413);
});

test.each([
  ['/designs?sort=worst', 400, 'The sort must be new, best or needs-judges.'],
  ['/designs?cursor=abc', 400, 'The cursor must be the "next" of an earlier page.'],
  ['/designs/abc', 404, 'That design is not in the hall: it has been closed, or was never opened.'],
  ['/nothing', 404, 'The hall has no such route.'],
])('%s is refused in JSON', async (path, status, error) => {
  expect(await (await openTestHall()).call('GET', path)).toMatchObject({ status, body: { error } });
});

test('any value in any field is accepted or refused by name, never a fault', async () => {
  const hall = await openTestHall({ rateLimit: false });
  const design = await hall.rated(await hall.join(), []);
  const { token } = await hall.join();
  const valid = { title: 'Mangled', ...tableNumber(99), rating: 3, solution: SOLUTION };
  const swaps = fc.array(fc.array(fc.integer({ min: -1, max: 13 }), { minLength: 4, maxLength: 4 }));

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('/designs', `/designs/${design.id}/judgments`),
      fc.constantFrom(...Object.keys(valid)),
      fc.oneof(fc.jsonValue(), fc.stringMatching(/^[RE.-]{0,20}$/), swaps),
      async (path, field, value) => {
        const { status, body } = await hall.call('POST', path, { token, body: { ...valid, [field]: value } });
        expect(status).toBeLessThan(500);
        expect(typeof body.error).toBe(status < 400 ? 'undefined' : 'string');
        expect(typeof body.code).toBe(typeof body.error);
      },
    ),
    { seed: 7, numRuns: 200 },
  );
});
