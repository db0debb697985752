import { createRandom } from '@parlour/play';
import { press, stats } from '@parlour/ui/testing';
import { expect, test, vi } from 'vitest';
import {
  click,
  figures,
  finish,
  openFred,
  pads,
  ranking,
  rightKey,
  turn,
  type,
  wait,
} from '../testing/page.tsx';

const OTHER_KEYS = [
  'Enter',
  'Enter',
  'Enter',
  ' ',
  'ArrowRight',
  'ArrowDown',
  'ArrowLeft',
  'ArrowUp',
  't',
  'i',
  'p',
];

vi.mock('@parlour/ui', async (original) => {
  let seed = 0;
  return { ...(await original()), freshSeed: () => String(seed++) };
});

const look = () => ({
  // A reload pauses a game against Fred, so only the other lines can be compared.
  turn: turn().replace(/^(Your turn|Fred’s turn|Paused).*/, 'playing'),
  figures: figures(),
  answered: document.querySelectorAll('[data-done]').length,
  pads: pads(),
  ranking: ranking(),
  stats: stats(),
  result: document.querySelector('[aria-label=Result]')?.textContent,
});

test.each([
  ['Classic', 'Hard'],
  ['Insane', 'Medium'],
  ['Party', 'Easy'],
  ['Duel', 'Easy'],
  ['Team', 'Easy'],
])('300 random presses of %s on %s reload as they were left', async (mode, level) => {
  const random = createRandom(mode);
  const lengths = new Set();
  await openFred('/fred');
  click(mode);
  click(level);

  for (let count = 1; count <= 300; count++) {
    const luck = random.below(100);
    if (luck < 1) press('Backspace');
    else if (luck < 8) type(random.pick([...'qwas4ev']));
    else if (luck < 35) press(random.pick(OTHER_KEYS));
    else type(rightKey());

    if (random.below(4) === 0) wait(random.below(600));
    else if (turn() === 'Fred’s turn') finish();
    lengths.add(figures());
    if (count % 50 > 0) continue;

    const live = look();
    await openFred();
    expect(look()).toEqual(live);
  }
  expect(lengths.size).toBeGreaterThan(5);
  expect(document.querySelector('[role=alert]')).toBeNull();
});
