import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readAddress } from './address.ts';
import { LightsError, unreachable } from './problems.ts';
import { describeProblem } from './words.ts';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['wled', '192.168.1.40', 'http://192.168.1.40'],
  ['wled', ' \u200bHTTP://Wled.local/#Colors\n', 'http://wled.local'],
  ['wled', 'ws://192.168.1.40:81/ws', 'http://192.168.1.40:81'],
  ['wled', '[::1]:8080', 'http://[::1]:8080'],
  ['home-assistant', 'homeassistant.local', 'http://homeassistant.local:8123'],
  ['home-assistant', '192.168.1.9:80', 'http://192.168.1.9'],
  ['home-assistant', 'http://192.168.1.9:8123/lovelace/0?edit=1', 'http://192.168.1.9:8123'],
  ['home-assistant', 'home.example.org', 'https://home.example.org'],
  ['home-assistant', 'wss://home.example.org:8443/api/websocket', 'https://home.example.org:8443'],
] as const)('reads the %s address %j', (kind, typed, origin) => {
  expect(readAddress(kind, typed)).toBe(origin);
});

test.each([
  ['  ', /empty/],
  ['ftp://lamp', /web address/],
  ['me:secret@lamp.local', /name or password/],
  ['living room', /not an address/],
  ['192.168.1.400', /not an address/],
  ['192.168.1', /four numbers/],
  ['192.168.1.040', /four numbers/],
  ['x'.repeat(301), /too long/],
])('refuses %j', (typed, cause) => {
  expect(() => readAddress('wled', typed)).toThrow(
    expect.toSatisfy(({ problem }) => describeProblem(problem).match(cause) !== null),
  );
});

test('any text gives an origin that reads as itself, or a named refusal', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.webUrl(),
    fc.stringMatching(/^[\d.:/a[\]]{0,20}$/),
  );
  const read = (typed) => {
    try {
      return readAddress('home-assistant', typed);
    } catch (error) {
      if (error instanceof LightsError) return 'http://refused';
      throw error;
    }
  };
  fc.assert(
    fc.property(texts, (typed) => {
      expect(readAddress('home-assistant', read(typed))).toBe(read(typed));
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test.each([
  ['https://games.example.org', 'http://192.168.1.40', /came over https.*run Parlour on your own computer/],
  ['https://games.example.org', 'https://home.local', /allow local network access/],
  [
    'http://games.example.org',
    'http://192.168.1.40',
    /public address over plain http.* block[^.]*own network/,
  ],
  ['http://203.0.113.7:4173', 'http://wled.local', /public address over plain http/],
  ['http://[2001:db8::1]', 'http://127.0.0.1:8123', /public address over plain http/],
  ['http://games.example.org', 'https://home.example.org', /on this network\.$/],
  ['http://localhost:4173', 'http://192.168.1.40', /on this network\.$/],
  ['http://172.20.0.3', 'http://192.168.1.40', /on this network\.$/],
])('from a page on %s, explains a failure to reach %s', (page, address, advice) => {
  vi.stubGlobal('location', new URL(page));
  expect(describeProblem(unreachable({ kind: 'wled', address, token: '' }).problem)).toMatch(advice);
});
