import { afterEach, expect, test, vi } from 'vitest';
import { linksForOthers } from './address.ts';

afterEach(() => void vi.unstubAllGlobals());

const [LAN, PUBLIC] = ['http://192.0.2.7:4780', 'https://school.example/parlour'];

// Only text is judged here: nothing connects.
test.each([
  ['http://127.0.0.1:4780', 'network', [LAN], `${LAN}/room`],
  ['http://169.254.3.4:4780', 'network', [LAN], `${LAN}/room`],
  ['http://laptop.example', 'loopback', [], 'http://laptop.example/room'],
  ['https://school.example', 'proxy', [], 'https://school.example/room'],
  ['http://localhost:4780', 'proxy', [PUBLIC], `${PUBLIC}/room`],
  ['http://localhost:4780', 'proxy', [], 'proxy'],
  ['http://localhost:4780', 'offline', [], 'offline'],
])('a page at %s, told %s %j, offers %s', (page, reach, urls, offered) => {
  vi.stubGlobal('location', new URL(page));
  const { links, hindrance } = linksForOthers({ reach, urls }, '', '/room');
  expect(hindrance ?? links[0]).toBe(offered);
});
