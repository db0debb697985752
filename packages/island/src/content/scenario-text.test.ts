import { expect, test } from 'vitest';
import { readScenario } from '../rules/scenario-text.ts';
import { refusing, sandbox } from '../testing/worlds.ts';
import { FIRST_LANDING, SCENARIOS } from './scenarios.ts';

test.each(SCENARIOS)(
  '$name reads back from a link, or from a file with a mark and Windows line ends',
  (content) => {
    expect(readScenario(JSON.stringify(content))).toEqual(content);
    expect(readScenario(`\ufeff${JSON.stringify(content, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(
      content,
    );
  },
);

test('a scenario reads from a chat’s fence, with a comment and a last comma, and its words stay whole', () => {
  const content = { ...FIRST_LANDING, brief: 'See https://example.org, ] or ```this```, "goal": }' };
  const typed = JSON.stringify(content, null, 2).replace(/\n}$/, ',\n}');
  expect(readScenario(`\`\`\`json\n// Mine\n${typed}\n\`\`\`\n`)).toEqual(content);
});

const changed = (changes) => JSON.stringify({ ...FIRST_LANDING, ...changes });
const withKind = (changes) =>
  changed({ kinds: [...FIRST_LANDING.kinds, { ...FIRST_LANDING.kinds[0], name: 'Mill', ...changes }] });

test('a scenario’s name cannot reorder the words beside it', () => {
  expect(readScenario(changed({ name: '\u2069\u202eSkerry' })).name).toBe('Skerry');
});

test.each([
  [changed({ goods: [...FIRST_LANDING.goods, '\u2800'] }), 'goods.3 must not be blank'],
  ['', 'The scenario is empty.'],
  [changed({}).slice(0, 400), 'it may have been cut short'],
  ['first landing', 'The scenario is not valid JSON'],
  [changed({ goods: [...FIRST_LANDING.goods, 'toString'] }), 'goods.3 cannot be called toString'],
  [changed({ goods: [...FIRST_LANDING.goods, ''] }), 'goods.3 must not be blank'],
  [changed({ goods: [...FIRST_LANDING.goods, 'fish'] }), 'fish is listed twice'],
  [changed({ island: { width: 9, height: 9, Terrain: [] } }), 'no field island.Terrain'],
  [withKind({ name: 'constructor' }), 'kinds.5.name cannot be called constructor'],
  [withKind({ name: 'House' }), 'House is listed twice'],
  [withKind({ upkeep: 1e308 }), 'kinds.5.upkeep must be at most 1,000,000,000'],
  [
    withKind({ recipe: { takes: { constructor: 1 }, makes: {}, ticks: 1 } }),
    'takes has a name that no good can have',
  ],
  [changed({}).replace('"goal":', '"goal":1,"goal":'), 'goal is listed twice'],
  ['[]', 'id is missing or wrong'],
  ['7', 'description is missing or wrong'],
  [JSON.stringify({ ...FIRST_LANDING, goods: ['logs', 'fish'] }), 'its goods do not list planks'],
  [JSON.stringify({ ...FIRST_LANDING, island: { width: 1e9, height: 1e9 } }), 'must be from 1×1 to 24×24'],
  [' '.repeat(1_000_001), 'over 1 MB'],
])('a bad scenario is refused with its cause (%#)', (text, cause) => {
  expect(refusing(() => readScenario(text))).toThrow(cause);
});

test.each([
  [
    sandbox('House 1,1; House 16,2'),
    /^In the scenario, starting building 2 \(House at 16,2\).*out of bounds/,
  ],
  [sandbox('House 1,1; Sawmill 1,1'), /^In the scenario, .*\(Sawmill at 1,1\).*overlap.*\(House at 1,1\)/],
  [sandbox('Castle 1,1'), /^In the scenario, .*no kind called Castle/],
  [sandbox('', { island: { width: 25, height: 24 } }), /^In the scenario, the island is 25×24.*24×24/],
  [sandbox('', { island: { width: 2, height: 1, terrain: ['.?'] } }), /^In the scenario, .*terrain/],
])('bad content is named (%#)', (content, cause) => {
  expect(refusing(() => readScenario(JSON.stringify(content)))).toThrow(cause);
});
