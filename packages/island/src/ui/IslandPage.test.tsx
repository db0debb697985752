import { readFileSync } from 'node:fs';
import { progressOf } from '@parlour/play/storage';
import {
  cellNames,
  chooseFromLevels,
  cursorName,
  gameArea,
  openGame,
  playAtRandom,
  press,
  spoken,
  stats,
  storedTexts,
} from '@parlour/ui/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { FIRST_LANDING, SCENARIOS, SQUARE_LANDING } from '../content/scenarios.ts';

import { button, cell, open, panel, says, small, useFakeFrames, VILLAGE } from '../testing/page.tsx';
import { sandbox } from '../testing/worlds.ts';
import IslandPage from './IslandPage.tsx';
import { saves } from './settings.ts';
import * as words from './words/cells.ts';

vi.mock('./words/cells.ts', { spy: true });

const sample = (name) => readFileSync(`${import.meta.dirname}/samples/${name}`, 'utf8');

describe('the board', () => {
  test('opens paused on the first scenario, and stores nothing until the player acts', async () => {
    await open();
    expect(stats()).toEqual(['Gold: 300', 'Time: 0:00', 'Population: 0', 'Goal: 50']);
    expect([cursorName(), cellNames()[0], cellNames().length]).toEqual([
      '8,8 Warehouse 1, cursor',
      '0,0 water',
      256,
    ]);
    expect(within(panel('Island')).getByRole('gridcell', { current: true })).toBe(cell('8,8'));
    expect(gameArea()).toHaveFocus();
    expect(storedTexts()).toEqual({});
  });

  test('Run starts the clock, and only then is there a Pause', async () => {
    useFakeFrames();
    await open();
    expect(screen.queryByText('Pause')).toBeNull();
    fireEvent.click(button('Run'));
    expect(spoken()).toBe('Running at 1×.');
    fireEvent.click(button('Pause'));
    expect(spoken()).toBe('Paused.');
  });

  test.each(['?', 'l'])('the sheet that %s opens pauses the clock, and says so', async (key) => {
    useFakeFrames();
    await open();
    press(' ');
    expect(spoken()).toBe('Running at 1×.');
    press(key);
    await act(() => vi.dynamicImportSettled());
    await says('Paused.');
    expect(button('Run')).toBeInTheDocument();
  });

  test('with the only warehouse gone, the hint is to build one', async () => {
    await open();
    press('ArrowUp', 'b');
    expect([cursorName(), spoken()]).toEqual([
      '8,8 Warehouse 1, cursor',
      'Holds nothing. Serves 0 buildings. 0 of 3 carriers out.',
    ]);
    press('x', 'h');
    await says('Build a warehouse: without one there are no carriers.');
  });

  test('keys choose, preview, build, demolish and undo, and say so', async () => {
    await open(small('Warehouse 2,2', { gold: 300 }));
    press('2');
    expect(spoken()).toBe('Sawmill, 50 gold. Makes 1 plank from 1 log every 2.5 seconds. Upkeep 3 a minute.');
    press('ArrowRight');
    expect(cursorName()).toBe('1,0 empty, cursor, 50 gold, 3 steps from Warehouse 1');
    press('Enter');
    expect(spoken()).toBe('Built Sawmill 1 at 1,0, 3 steps from Warehouse 1. 250 gold left.');
    press('Enter');
    expect(spoken()).toBe('It would overlap Sawmill 1.');
    press('Escape', 'Delete');
    expect([spoken(), cursorName()]).toEqual(['Demolished Sawmill 1.', '1,0 empty, cursor']);
    press('u');
    expect([spoken(), cursorName()]).toEqual(['Undone: demolishing at 1,0.', '1,0 Sawmill 1, cursor']);
    press('t', 'u');
    expect(spoken()).toBe('Undone: the Sawmill at 1,0. The clock is paused at 0:00.');
  });

  test('warns before and after a building cuts others off', async () => {
    await open(small('Warehouse 0,1; House 1,1; House 0,2; Fishery 5,4'));
    press('4', 'ArrowRight', 'ArrowLeft');
    expect(cursorName()).toBe(
      '0,0 empty, cursor, 20 gold, 1 step from Warehouse 1, walls in Warehouse 1, cuts off 1 building',
    );
    press('Enter');
    expect(spoken()).toContain('1 building is unreachable.');
    press('p');
    expect(cursorName()).toBe('5,4 Fishery 1, unreachable, cursor');
    expect(panel('Inspector')).toHaveTextContent('Unreachable.Holds nothing.No way to a warehouse.');
  });

  test('a cursor move redraws two cells', async () => {
    await open(SCENARIOS.at(-1));
    press('4');
    words.describeCellBriefly.mockClear();
    press('ArrowRight');
    expect(new Set(words.describeCellBriefly.mock.calls.map(([{ x, y }]) => y * 24 + x))).toEqual(
      new Set([0, 1]),
    );
  });

  test('keys ask what is around, in the row, in stock and to be done', async () => {
    await open({ ...SCENARIOS[3], id: 'copy' });
    press('b', 'a');
    await says('North: empty. East: empty. South: empty. West: empty.');
    press('o');
    await says('Row 3. Water at 0. Empty 1 to 3. Warehouse 1 at 4. Empty 5 to 7. Water at 8.');
    press('g');
    expect(spoken()).toMatch(
      /^420 gold, −6 a minute\. 0 of 60 people\. Time 0:00, paused\. Logs 0, steady\./,
    );
    press('t', 'h');
    await waitFor(() => expect(spoken()).toMatch(/^Build or plan a /), { timeout: 60_000 });
    const [, kind, place] = /^Build or plan a (.+) at (\d+,\d+), and after it /.exec(spoken());
    press('Enter');
    expect(spoken()).toContain(`Built ${kind} 1 at ${place}`);
    press('u');
    press('1', 'j');
    expect(cursorName()).toBe('4,1 empty, cursor, 30 gold, 2 steps from Warehouse 1');
  });
});

test('the first jump to a spot goes to the nearest, wherever the cursor is, and the next goes on', async () => {
  await open();
  press('1', 'ArrowRight', 'j');
  const nearest = cursorName();
  press('j');
  expect([nearest, cursorName()]).toEqual(
    Array(2).fill(expect.stringContaining(', 1 step from Warehouse 1')),
  );
  expect(cursorName()).not.toBe(nearest);
});

test('demolishing the last warehouse is pointed out', async () => {
  await open();
  press('b', 'x');
  expect(spoken()).toBe('Demolished Warehouse 1. There is no warehouse: undo, or build one.');
});

describe('the palette', () => {
  test('a click selects and places, and the keys still play', async () => {
    await open(small('Warehouse 2,2'));
    for (const target of [() => button('House'), () => cell('3,1'), () => button('Demolish')]) {
      act(() => target().focus());
      fireEvent.click(target());
      expect(gameArea()).toHaveFocus();
    }
    expect(spoken()).toBe('Demolished House 1.');
    expect(button('House')).toHaveAttribute('aria-pressed', 'true');
    expect(button('Demolish')).toHaveAttribute('aria-disabled', 'true');
    expect(cursorName()).toMatch(/^3,1 empty/);
  });

  test('a kind that costs too much says so and cannot be chosen', async () => {
    await open(small('Warehouse 2,2', { gold: 49 }));
    fireEvent.click(button('Sawmill'));
    expect(button('Sawmill')).toHaveTextContent('Sawmill Need 50 gold');
    expect(button('Sawmill')).toHaveAttribute('aria-disabled', 'true');
    expect(button('Sawmill')).toHaveAttribute('aria-pressed', 'false');
    expect(button('Fishery')).toHaveTextContent('Fishery 40 gold');
  });
});

describe('the clock', () => {
  test('runs at the chosen speed, and a hidden tab pauses it', async () => {
    const pass = useFakeFrames();
    await open(small(VILLAGE));
    fireEvent.click(button('4×'));
    await pass(5.05);
    expect(stats()[1]).toBe('Time: 0:20');
    vi.spyOn(document, 'hidden', 'get').mockReturnValueOnce(true);
    fireEvent(document, new Event('visibilitychange'));
    await pass(5);
    expect(stats()[1]).toBe('Time: 0:20');
  });

  test('a win is announced and recorded, disables the palette and leads on', async () => {
    const pass = useFakeFrames();
    await open(small(VILLAGE, { goal: 2 }));
    press('f', 'f');
    await pass(15);
    expect(spoken()).toMatch(/^Victory! 2 people in 0:\d\d, against a par of 4:00: a gold medal\.$/);
    await screen.findByText('Victory');
    for (const each of within(screen.getByRole('group', { name: 'Build' })).getAllByRole('button')) {
      expect(each).toBeDisabled();
    }
    await waitFor(() =>
      expect(Object.values(progressOf('island').read())).toMatchObject([{ perfect: true }]),
    );
    press('n');
    await waitFor(() => expect(cellNames()).toHaveLength(64), { timeout: 60_000 });
    expect(location.search).toBe('');
  });

  test('messages are announced no oftener than every ten seconds', async () => {
    const pass = useFakeFrames();
    await open(small('Warehouse 2,2; Sawmill 0,0; House 5,4; Fishery 4,2'));
    press('f', 'f');
    const heard = [];
    for (let second = 0; second < 14; second++) {
      await pass(1);
      if (heard.at(-1) !== spoken()) heard.push(spoken());
    }
    expect(heard).toEqual(['Running at 4×.', 'Sawmill 1 is starved of logs.']);
    expect(panel('Messages').querySelectorAll('li')).toHaveLength(2);
    await pass(2);
    expect(spoken()).toBe('House 1 is starved of planks.');
  });
});

describe('saves and links', () => {
  test('a running game comes back paused where it was left', async () => {
    const pass = useFakeFrames();
    await open(small(VILLAGE));
    press(' ');
    await pass(33.6);
    const live = [stats(), panel('Stock').textContent];
    await openGame(IslandPage);
    expect([stats(), panel('Stock').textContent]).toEqual(live);
    expect([live[0][1], button('Run').textContent]).toEqual(['Time: 0:33', 'Run']);
  });

  test('the first stored format opens, with its undo', async () => {
    localStorage.setItem('parlour:island:save', sample('save.v1.json'));
    await open();
    expect(stats()).toEqual(['Gold: 95', 'Time: 2:02', 'Population: 20', 'Goal: 50']);
    expect(cellNames()).toContain('2,3 House 5');
    expect(panel('Messages')).toHaveTextContent(/20 of 50 people have settled.*House 3 is starved of fish\./);
    press('u');
    expect(cellNames()).toContain('2,3 empty');
  });

  test('a first-version save that went on to another island keeps both', async () => {
    const save = JSON.parse(sample('save.v1.json'));
    save.data.done.push(
      { type: 'begin', content: SCENARIOS[3] },
      { type: 'place', kind: 'House', x: 2, y: 3 },
    );
    save.data.undone = [{ type: 'begin' }, { type: 'place', kind: 'House', x: 3, y: 3 }];
    localStorage.setItem('parlour:island:save', JSON.stringify(save));
    await open();
    press('y');
    expect([stats()[0], cellNames().length]).toEqual(['Gold: 380', 63]);
    // It is on the square island, so it is listed apart from the level.
    await chooseFromLevels(/^First Landing/);
    expect(stats()).toEqual(['Gold: 95', 'Time: 2:02', 'Population: 20', 'Goal: 50']);
    press('y');
    expect(spoken()).toBe('Nothing to redo.');
  });

  test('the second stored format opens, with its plans and its past', async () => {
    localStorage.setItem('parlour:island:puzzle:level:first-landing', sample('puzzle.v2.json'));
    await open();
    expect([stats()[1], ...cellNames().filter((name) => /planned|House/.test(name))]).toEqual([
      'Time: 1:00',
      '3,3 empty, Warehouse planned, number 2',
      '5,5 empty, Warehouse planned, number 1',
      '8,10 House 1',
    ]);
    press('[');
    expect(stats()[1]).toBe('Time: 0:50');
  });

  test('the third stored format opens, with a snapshot whose log is facts', async () => {
    localStorage.setItem('parlour:island:puzzle:level:first-landing', sample('puzzle.v3.json'));
    await open();
    expect(stats()).toEqual(['Gold: 95', 'Time: 2:02', 'Population: 20', 'Goal: 50']);
    expect(panel('Messages')).toHaveTextContent('House 3 is starved of fish.');
  });

  test('the square First Landing shares the level’s result, and is never taken for its board', () => {
    expect([FIRST_LANDING, SQUARE_LANDING].map(saves.locate)).toEqual([
      { id: 'level:first-landing', slot: 'level:first-landing' },
      { id: 'level:first-landing', slot: 'level:first-landing:square' },
    ]);
  });

  test('choosing the island in play wipes nothing, and another is kept apart from it', async () => {
    await open(SCENARIOS[3]);
    press('4', 'j', 'Enter', ']');
    const begun = stats();
    await chooseFromLevels(/The Skerry/);
    expect(stats()).toEqual(begun);
    await chooseFromLevels(/Timber and Tide/);
    await chooseFromLevels(/The Skerry/);
    expect(stats()).toEqual(begun);
  });

  test.each([
    ['{"id":', 'it may have been cut short'],
    [JSON.stringify({ ...FIRST_LANDING, clock: {} }), 'clock.ticksPerSecond is missing or wrong'],
    [JSON.stringify(sandbox('House 40,1')), '(House at 40,1) cannot be placed: it is out of bounds'],
  ])('a bad link names its cause over the saved game (%#)', async (board, cause) => {
    await open();
    press('4', 'ArrowUp', 'Enter');
    await openGame(IslandPage, `/island?${new URLSearchParams({ board })}`);
    expect(screen.getByRole('alert')).toHaveTextContent(cause);
    expect(cellNames()).toContain('8,7 House 1');
  });

  test('a new island leaves a bad link and its alert behind', async () => {
    await openGame(IslandPage, '/island?board={');
    expect(screen.getByRole('alert')).toHaveTextContent('could not be opened');
    press('l');
    fireEvent.click(await screen.findByText(SCENARIOS[1].name));
    expect([location.search, document.querySelector('[role=alert]')]).toEqual(['', null]);
    expect(spoken()).toContain(SCENARIOS[1].name);
    expect(cellNames()).toHaveLength(SCENARIOS[1].island.width * SCENARIOS[1].island.height);
  });

  test('a link leaves the game in progress alone', async () => {
    await open();
    press('4', 'ArrowUp', 'Enter');
    await open(small('Warehouse 2,2'));
    press('3', 'Enter');
    await open();
    expect(cellNames()).toContain('8,7 House 1');
  });

  test('a thousand random keys never part the reloaded game from the live one', async () => {
    await open(small(VILLAGE, { gold: 2000 }));
    const keys = [
      ...'12345ttttttttxuuyjpbigq[',
      'Enter',
      'Enter',
      'Enter',
      'Escape',
      'ArrowUp',
      'ArrowDown',
      'ArrowLeft',
      'ArrowRight',
    ];
    const look = () => [
      stats(),
      cellNames().map((name) => name.replace(/, cursor.*/, '')),
      ['Stock', 'Messages'].map((name) => panel(name).textContent),
      [...document.querySelectorAll('.island-carriers > *')]
        .map(({ dataset, style }) => `${dataset.art} ${style.cssText}`)
        .toSorted(),
    ];
    const play = { keys: [...Array(12).fill(keys).flat(), 'r'], presses: 1000, reloadEvery: 50, look };
    const seen = new Set();
    for await (const { live, reloaded } of playAtRandom(IslandPage, play)) {
      expect(reloaded).toEqual(live);
      seen.add(JSON.stringify(live));
    }
    expect(seen.size).toBeGreaterThan(12);
  });
});
