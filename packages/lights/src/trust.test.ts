import { expect, test } from 'vitest';
import { mayLogIn } from './trust.ts';

// Only text is judged here: nothing connects.
test.each([
  ['https://home.example', undefined, true],
  ['http://192.0.2.9:8123', undefined, false],
  ['http://192.0.2.9:8123', 100_000, true],
  ['http://[2001:db8::9]:8123', 100_000, true],
  ['http://hub.local:8123', 9, true],
  ['http://hub.local:8123', 11, false],
  ['http://hub.local:8123', -11, false],
  ['http://hub:8123', 11, false],
])('%s, confirmed %s minutes ago, may have the token: %s', (address, minutes, may) => {
  const confirmedAt = minutes && Date.now() - minutes * 60_000;
  expect(mayLogIn({ kind: 'home-assistant', address, token: 'secret', confirmedAt })).toBe(may);
});
