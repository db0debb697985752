import { expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS } from '../content/index.ts';
import { readScenario } from './read-scenario.ts';

test.each(SCENARIOS)(
  '$name reads back from a link, or from a file with a mark and Windows line ends',
  (content) => {
    expect(readScenario(JSON.stringify(content))).toEqual(content);
    expect(readScenario(`\ufeff${JSON.stringify(content, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(
      content,
    );
  },
);

test.each([
  ['[]', 'id is missing or wrong'],
  ['7', 'description is missing or wrong'],
  [JSON.stringify({ ...FIRST_LANDING, goods: ['logs', 'fish'] }), 'its goods do not list planks'],
  [JSON.stringify({ ...FIRST_LANDING, island: { width: 1e9, height: 1e9 } }), 'must be from 1×1 to 24×24'],
  [' '.repeat(1_000_001), 'over 1 MB'],
])('a bad scenario is refused with its cause (%#)', (text, cause) => {
  expect(() => readScenario(text)).toThrow(cause);
});
