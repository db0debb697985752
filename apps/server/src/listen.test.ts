import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { listen, reachOf } from './listen.ts';
import { openTestHall } from './testing/hall.ts';

const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
const machine = () => ({
  lo,
  docker0: [{ address: '198.51.100.1', family: 'IPv4' }],
  eth0: [{ address: '169.254.3.4', family: 'IPv4' }],
  wlan0: [
    { address: 'fe80::1', family: 'IPv6' },
    { address: '2001:db8::7', family: 'IPv6' },
    { address: '192.0.2.7', family: 'IPv4' },
  ],
});

test.each([
  ['127.0.0.1', 'loopback', []],
  ['::1', 'loopback', []],
  ['192.0.2.7', 'network', ['http://192.0.2.7:80']],
  ['0.0.0.0', 'network', ['http://192.0.2.7:80', 'http://198.51.100.1:80']],
  ['::', 'network', ['http://192.0.2.7:80', 'http://[2001:db8::7]:80', 'http://198.51.100.1:80']],
])('listening on %s reaches %s %j', (address, reach, urls) => {
  expect(reachOf({ address, port: 80 }, machine)).toEqual({ reach, urls });
});

test('a machine on no network has no address to give', () => {
  expect(reachOf({ address: '0.0.0.0', port: 80 }, () => ({ lo }))).toEqual({ reach: 'offline', urls: [] });
});

test.each([
  [false, 'loopback'],
  [true, 'proxy'],
])('with trustProxy %s, pages are told %s', async (trustProxy, reach) => {
  expect(await (await openTestHall({ trustProxy })).get('/address')).toEqual({ reach, urls: [] });
});

test('on every network, it names an address that opens, and outwaits a proxy’s idle connection', async () => {
  const { url, address, close } = await listen(new Hono(), '0.0.0.0', 0);
  onTestFinished(close);
  expect(url).toBe(`http://127.0.0.1:${address.port}`);
  expect((await fetch(url)).headers.get('Keep-Alive')).toBe('timeout=125');
});

test('a long link is served, and one past the limit is refused in words', async () => {
  const { url, close } = await listen(
    new Hono().get('/island', (c) => c.text('an island')),
    '127.0.0.1',
    0,
  );
  onTestFinished(close);
  const open = (kilobytes) => fetch(`${url}/island?board=${'a'.repeat(kilobytes * 1024)}`);
  expect(await (await open(100)).text()).toBe('an island');
  const refused = await open(128);
  expect([refused.status, await refused.text()]).toEqual([431, expect.stringContaining('over 128 kB')]);
});
