import { coversOf, progressOf } from '@parlour/play/storage';
import { cellNames, cursorName, gameArea, openGame, press, spoken, stats, reload } from '@parlour/ui/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { make, options } from '../game.ts';
import { formatScenario } from '../rules/scenario-shape.ts';
import { button, cell, open, says, small, VILLAGE } from '../testing/page.tsx';
import IslandPage from './IslandPage.tsx';

// A link to a daily is checked by generating it, which need not be done three times over.
vi.mock('../rules/generator/generate.ts', async (original) => {
  const { generateIsland } = await original();
  const made = {};
  return {
    generateIsland: (terms, request) =>
      (made[JSON.stringify([request.size, request.difficulty, request.seed])] ??= generateIsland(
        terms,
        request,
      )),
  };
});

const results = () => Object.values(progressOf('island').read());
const LATE = { timeout: 20_000 };

describe('traps', () => {
  test('Demolish names the building that it would take', async () => {
    await open(small('Warehouse 2,2'));
    expect(button('Demolish')).toHaveTextContent(/^Demolish$/);
    press('b');
    expect(button('Demolish')).toHaveTextContent('Demolish Warehouse 1');
  });

  test('closing the last side of a warehouse is warned of', async () => {
    await open(small('Warehouse 0,1; House 1,1; House 0,2'));
    press('4', 'Enter');
    expect(spoken()).toContain('That walls in Warehouse 1');
  });

  test('a refused choice, or a right click, leaves nothing armed', async () => {
    await open(small('Warehouse 2,2', { gold: 49 }));
    press('4', '2', 'Enter', '4');
    fireEvent.contextMenu(cell('1,1'));
    press('Enter');
    expect([stats()[0], cursorName()]).toEqual(['Gold: 49', '0,0 empty, cursor']);
  });
});

test('keys plan what is too dear, move it, drop it and undo, and a reload keeps the plans', async () => {
  await open(small('Warehouse 2,2', { gold: 30 }));
  press('q', '2', 'Enter');
  expect(spoken()).toBe('Planned a Sawmill at 0,0. 1 waiting for gold and the clock.');
  press('4', 'ArrowRight', 'Enter', 'ArrowLeft', 'Enter', 'ArrowDown', 'Enter');
  expect([spoken(), cursorName()]).toEqual([
    'Moved the planned Sawmill to 0,1.',
    '0,1 empty, Sawmill planned, number 1, cursor',
  ]);
  press('x', 'u');
  expect(spoken()).toBe('Undone: dropping the plan at 0,1.');
  await openGame(IslandPage);
  press('t');
  expect(cellNames()).toContain('1,0 empty, House planned, number 2');
  press({ key: 'Home', ctrlKey: true }, 'ArrowDown', 'x', ']');
  expect(spoken()).toBe('Paused at 0:01. House 1 has gone up.');
});

test('trying again after a loss keeps the layout as a plan, and a restart then clears it', async () => {
  await open(small('Warehouse 2,2', { gold: 20 }));
  press('4', 'Enter', '}');
  expect(spoken()).toBe('Game Over. The settlement is bankrupt.');
  fireEvent.click(button('Try again'));
  expect([stats()[0], cursorName()]).toEqual(['Gold: 20', '0,0 empty, House planned, number 1, cursor']);
  press('r');
  expect(cursorName()).toMatch(/^0,0 empty, cursor/);
});

test('a hint counts as help until the island is won, whatever is restarted', async () => {
  await open(small(VILLAGE, { goal: 2 }));
  press('h');
  await screen.findByText(/^(This layout is enough|Build or plan)/, {}, LATE);
  press('t', 'r', '}');
  expect(results()).toMatchObject([{ assisted: true }]);
});

test('a hint that names a blockage counts as help, and Restart after the win does not clear it', async () => {
  await open(small(VILLAGE, { goal: 2 }));
  press('b', 'b', 'b', 'x', 'h');
  await says('Build a warehouse');
  press('u', '4', 'ArrowUp', 'ArrowLeft', 'Enter', '}');
  expect(results()).toMatchObject([{ assisted: true }]);
  press('r', '}');
  expect(results()).toMatchObject([{ assisted: true }]);
});

test('Rewind carries on from a chosen moment, and the review names the change that would win', async () => {
  await open(small('Warehouse 2,2; Sawmill 2,0; Fishery 4,2; House 2,4', { goal: 2 }));
  press(']', ']', '[');
  expect(spoken()).toMatch(/^Rewound\..* Time 0:\d\d, paused\.$/);
  press('{');
  fireEvent.change(await screen.findByRole('slider', {}, LATE), { target: { value: '25' } });
  fireEvent.click(button('Carry on from here'));
  expect(stats()[1]).toBe('Time: 0:25');
  press('v');
  expect(await screen.findByText(/^Add a Lumberjack on \d,\d at 0:\d\d\.$/, {}, LATE)).toBeVisible();
  expect(screen.getByText(/^Replayed with that one change, this town wins in/)).toBeVisible();
  expect(
    within(screen.getByRole('region', { name: 'People' })).getAllByRole('row', { hidden: true }),
  ).toHaveLength(7);
});

test('a town’s link is watched, taken as a plan and raced', async () => {
  const copied = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await open(small('Warehouse 2,2; Lumberjack 0,2; Sawmill 2,0; Fishery 4,2', { goal: 2 }));
  press('4', 'Enter', '}', 'c');
  await says('Link to this town copied.');
  const { pathname, search } = new URL(copied.mock.calls[0][0]);
  await reload('a friend');
  await openGame(IslandPage, `${pathname}${search}).`);
  await says('This link’s town won');
  expect(gameArea()).toHaveAccessibleDescription(/This link’s town won in 0:\d\d\. Can you beat it\?/);
  fireEvent.click(button(/^Watch the link’s town/));
  fireEvent.click(await screen.findByRole('button', { name: /^Use as my plan/ }, LATE));
  expect(results()).toEqual([]);
  press('}');
  expect(screen.getByText('You tied with the link’s town.')).toBeVisible();
  expect(results()).toMatchObject([{ assisted: true }]);
});

test('watching a town is help, and a helped gold gives no star to an unaided silver', async () => {
  const copied = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const island = small('Warehouse 2,2; Lumberjack 0,2; Sawmill 2,0; Fishery 4,2', { goal: 2 });
  await open(island);
  press('4', 'Enter', '}');
  const [{ score }] = results();
  await open({ ...island, medals: { gold: score, silver: 9999 } });
  press('4', 'Enter', '}', 'c');
  await says('Link to this town copied.');
  const { pathname, search } = new URL(copied.mock.lastCall[0]);

  await reload('a friend');
  await openGame(IslandPage, pathname + search);
  press({ key: 'Home', ctrlKey: true }, ...Array(2 * score + 10).fill('t'), '4', 'Enter', '}');
  const [silver] = results();
  expect(silver).toMatchObject({ assisted: false, perfect: false, facts: { medal: 'silver' } });
  fireEvent.click(await screen.findByText(/^Watch the link’s town/));
  fireEvent.click(await screen.findByRole('button', { name: 'Close' }));
  press('k', '}');
  expect(screen.getByRole('region', { name: 'Result' })).toHaveTextContent(
    /with help.*Your earlier result stands/,
  );
  expect(results()).toEqual([silver]);
});

test('a daily’s town link opens that daily, unless the island only bears its name', async () => {
  const day = '2026-01-05';
  const daily = make.generate(options.daily(day));
  const linkTo = (content) =>
    `/island?${new URLSearchParams({ board: formatScenario(content), town: '0-z' })}`;
  await openGame(IslandPage, linkTo({ ...daily, start: { ...daily.start, gold: 9999 } }));
  press('t');
  await openGame(IslandPage, linkTo(daily));
  expect(await screen.findByText(/^Watch the link’s town/)).toBeVisible();
  press('t');
  await openGame(IslandPage, `/island?daily=${day}`);
  expect(
    coversOf('island')
      .map(({ id }) => id.replace(/board:.*/, 'board'))
      .sort(),
  ).toEqual(['board', `daily:${day}`]);
});

test('a town that is only planned is sent as its plan, and one that cannot be built says so', async () => {
  const copied = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await openGame(IslandPage, '/island');
  press('c');
  await says('Nothing has been built yet.');
  await openGame(IslandPage, '/island?board=first-landing&town=0-p300-z');
  await says('planned, and not yet built');
  fireEvent.click(button(/^Watch the link’s town/));
  fireEvent.click(await screen.findByRole('button', { name: /^Use as my plan/ }, LATE));
  press('c');
  await says('Link to this town copied.');
  expect(copied.mock.lastCall[0]).toMatch(/&town=0-p300-z$/);
  await openGame(IslandPage, '/island?board=first-landing&town=a-300-300-z');
  expect(await screen.findByRole('alert')).toHaveTextContent('cannot be built on this island');
});
