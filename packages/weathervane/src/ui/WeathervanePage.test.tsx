import { coversOf, placeOf, progressOf } from '@parlour/play/storage';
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
  storedText,
  storedTexts,
} from '@parlour/ui/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import savedV1 from './samples/save.v1.json?raw';
import savedV2 from './samples/puzzle.v2.json?raw';
import WeathervanePage from './WeathervanePage.tsx';
import savedV3 from './samples/puzzle.v3.json?raw';

const open = (query = '') => openGame(WeathervanePage, `/weathervane${query}`);
const linkTo = (board) => `?${new URLSearchParams({ board: JSON.stringify(board) })}`;
const CHAIN = linkTo({ start: [7, 4, 3], links: [[1], [2], []], pinned: [2], target: 6 });
const FIRST_LEVEL_WIN = ['Enter', 'ArrowRight', ' ', ' ', 'ArrowRight', 'Enter'];
const moves = () => stats()[0];

test('opens on the first level with the GameArea focused, and stores nothing yet', async () => {
  await open();
  expect(gameArea()).toHaveFocus();
  expect(cursorName()).toBe('Vane 1, north-west, one step short, turns alone');
  expect(storedTexts()).toEqual({});
});

test('a win is told against par, recorded, and ends the turning', async () => {
  await open();
  press(...FIRST_LEVEL_WIN);
  expect(spoken()).toBe('Perfect! All on the wind in 4 moves against a par of 5: under par');
  expect(progressOf('weathervane').read()['level:first-breeze']).toMatchObject({
    score: 4,
    assisted: false,
    perfect: true,
  });
  press('Enter');
  expect([moves(), spoken()]).toEqual(['Moves: 4', 'The game is over: every vane is on the wind.']);
});

test('a hinted win is recorded as such, even after undo and reload', async () => {
  await open();
  press('h');
  await waitFor(() => expect(spoken()).toMatch(/^Turn vane 1 once. Lone mover/));
  press('Enter', 'u');
  await open();
  press(...FIRST_LEVEL_WIN);
  expect(progressOf('weathervane').read()['level:first-breeze']).toMatchObject({ assisted: true });
});

test('hints taken in one replay earn no star in the next', async () => {
  await open();
  press(...Array(8).fill('Enter'), ...FIRST_LEVEL_WIN, 'r', 'Home', 'h');
  await waitFor(() => expect(spoken()).toMatch(/^Turn vane 1 once/));
  press(...FIRST_LEVEL_WIN, 'r', 'Home', ...FIRST_LEVEL_WIN);
  expect(spoken()).toMatch(/^Solved, with help. All on the wind in 4 moves/);
  expect(progressOf('weathervane').read()['level:first-breeze']).toMatchObject({
    score: 12,
    assisted: false,
    perfect: false,
  });
});

test('a held undo stops at the start of the game, and a fresh press undoes the restart', async () => {
  await open();
  press('Enter', 'Enter', 'r', 'Enter', ...Array.from({ length: 5 }, () => ({ key: 'u', repeat: true })));
  expect(moves()).toBe('Moves: 0');
  press('u');
  expect(moves()).toBe('Moves: 2');
  press('y', 'y');
  expect(moves()).toBe('Moves: 1');
});

test('choosing a level can be undone', async () => {
  await open();
  press('Enter');
  await userEvent.click(screen.getByRole('button', { name: 'Levels' }));
  await userEvent.click(await screen.findByRole('button', { name: /Muddled Mews/ }));
  expect(cellNames()).toHaveLength(5);
  expect(gameArea()).toHaveFocus();
  press('u');
  expect([cellNames().length, moves()]).toEqual([3, 'Moves: 1']);
});

test('a link keeps its own progress and leaves the game in progress alone', async () => {
  await open();
  press('Enter', 'Enter');
  await open(linkTo({ start: [7, 4], links: [[1], []], target: 6 }));
  press('Enter');
  await openGame(WeathervanePage);
  expect([cursorName(), moves()]).toEqual([
    expect.stringMatching(/^Vane 1, north,.*also turns vane 2/),
    'Moves: 1',
  ]);
  await open();
  expect([cellNames().length, moves()]).toEqual([3, 'Moves: 2']);
});

test('a new game leaves the link, and undo goes back through the link to the saved game', async () => {
  await open();
  press('Enter', 'Enter');
  const saved = [moves(), cellNames()];
  await open(CHAIN);
  const linked = cellNames();
  press('n');
  await waitFor(() => expect(spoken()).toMatch(/^Medium village of 4/));
  expect([location.search, moves()]).toEqual(['', 'Moves: 0']);
  press('u');
  expect(cellNames()).toEqual(linked);
  press('u');
  expect([moves(), cellNames()]).toEqual(saved);
});

test('each level resumes where it was, and choosing the one in play only closes the sheet', async () => {
  await open();
  press('Enter');
  await chooseFromLevels(/Muddled Mews/);
  press('Enter', 'Enter');
  await chooseFromLevels(/First Breeze In progress/);
  expect([cellNames().length, moves()]).toEqual([3, 'Moves: 1']);
  await chooseFromLevels(/First Breeze/);
  expect([moves(), screen.queryByRole('dialog')]).toEqual(['Moves: 1', null]);
});

test('a generated village that undo has left behind is still to be had, and Another keeps its kind', async () => {
  await open();
  press('l');
  await userEvent.selectOptions(screen.getByLabelText('Vanes'), '8');
  await userEvent.selectOptions(screen.getByLabelText('Difficulty'), 'hard');
  await userEvent.click(screen.getByRole('button', { name: 'New puzzle' }));
  await waitFor(() => expect(cellNames()).toHaveLength(8));
  const village = cellNames();
  press('u', 'Enter');
  await open();
  await chooseFromLevels(/^Hard village of 8/);
  expect(cellNames()).toEqual(village);
  press('n');
  await waitFor(() => expect(cellNames()).not.toEqual(village));
  expect(spoken()).toMatch(/^Hard village of 8/);
  press('l');
  expect([screen.getByLabelText('Vanes').value, screen.getByLabelText('Difficulty').value]).toEqual([
    '8',
    'hard',
  ]);
});

test('hints win an expert village, and its result says how hard it was', async () => {
  await open();
  press('l');
  await userEvent.selectOptions(await screen.findByLabelText('Vanes'), '4');
  await userEvent.selectOptions(screen.getByLabelText('Difficulty'), 'expert');
  await userEvent.type(screen.getByLabelText(/^Seed/), '1{Enter}');
  await waitFor(() => expect(spoken()).toMatch(/^Expert village of 4/));
  while (!spoken().includes('All on the wind')) await takeHint().then(() => press('Enter'));
  expect(Object.values(progressOf('weathervane').read())).toMatchObject([
    { size: 4, difficulty: 'expert', assisted: true },
  ]);
});

const takeHint = async () => {
  press('h');
  await waitFor(() => expect(spoken()).toMatch(/Turn vane/));
};

test.each([
  ['choosing the level again', () => takeHint().then(() => chooseFromLevels(/First Breeze/))],
  [
    'another level and back',
    () =>
      takeHint()
        .then(() => chooseFromLevels(/Two Cogs/))
        .then(() => chooseFromLevels(/First Breeze/)),
  ],
  ['a restart', () => takeHint().then(() => press('Enter', 'r'))],
  ['undoing the restart before it', () => (press('Enter', 'r'), takeHint().then(() => press('u', 'u')))],
  [
    'its link',
    () => takeHint().then(() => open(linkTo({ start: [7, 6, 7], links: [[], [], []], target: 0 }))),
  ],
])('a hint is not shed by %s', async (_, dodge) => {
  await open();
  await dodge();
  press('Home', ...FIRST_LEVEL_WIN);
  expect(screen.getByRole('heading', { name: 'Solved, with a hint' })).toBeVisible();
  expect(progressOf('weathervane').read()['level:first-breeze'].assisted).toBe(true);
});

test.each(['.', ').', ',', '!'])('a link with %s stuck to it opens', async (mark) => {
  await open(CHAIN + mark);
  expect([screen.queryByRole('alert'), cellNames()[2]]).toEqual([null, expect.stringContaining('pinned')]);
});

const drawn = (selector) => [...document.querySelectorAll(selector)];
const notes = () => drawn('.evidence-note').map((note) => note.textContent);

test('Show why steps through a hint, in words and on the board, until it is put away', async () => {
  await open('?level=round-dance');
  await takeHint();
  expect([spoken(), notes()]).toEqual([expect.stringMatching(/Round the loop.* takes 4 steps\.$/), ['+1']]);
  await userEvent.click(screen.getByRole('button', { name: 'Show why' }));
  expect([spoken(), notes()]).toEqual(['Step 1 of 4. Suppose that vane 1 takes no turns.', ['0?']]);
  press('e');
  expect([spoken(), notes(), drawn('.evidence-frame').length]).toEqual([
    'Step 2 of 4. Then vane 3 must take four turns, to leave vane 1 on the wind.',
    ['0?', '4?'],
    1,
  ]);
  expect(cursorName()).toMatch(/^Vane 3/);
  press('Escape', 'e');
  expect([spoken(), notes(), moves()]).toEqual(['There is no hint on show.', [], 'Moves: 0']);
});

test('a hint goes when the board changes', async () => {
  await open('?level=round-dance');
  await takeHint();
  press('Enter');
  expect([notes(), screen.queryByRole('button', { name: 'Show why' })]).toEqual([[], null]);
});

test('a settled mark costs no move, outlasts a reload, can be undone, and comes off with a turn', async () => {
  await open(CHAIN);
  press('Enter', 'Enter', 'x');
  await open();
  await open(CHAIN);
  expect([moves(), cursorName()]).toEqual(['Moves: 2', expect.stringMatching(/, turned twice, settled$/)]);
  expect([drawn('.tally')[0].textContent, drawn('.machinery [data-settled]').length]).toEqual(['×2', 1]);
  press('u');
  expect([spoken(), drawn('.machinery [data-settled]')]).toEqual([
    'Undone: Vane 1 is no longer settled.',
    [],
  ]);
  press('y', 'Enter');
  expect(cursorName()).toMatch(/, turned three times$/);
});

test('holding a vane tells its links without turning it, and the next tap turns it', async () => {
  await open(CHAIN);
  const cell = screen.getAllByRole('gridcell')[1];
  // There is no layout here to find it by.
  document.elementFromPoint = () => cell;
  vi.useFakeTimers();
  for (const held of [600, 100]) {
    fireEvent.pointerDown(cell, { isPrimary: true });
    act(() => vi.advanceTimersByTime(held));
    expect([spoken(), moves()]).toEqual([
      'Vane 2. Drags vane 3. Dragged by vane 1. Vane 2 would be 1 step short. Vane 3 would be 2 steps short.',
      'Moves: 0',
    ]);
    fireEvent.pointerUp(cell);
    fireEvent.click(cell);
  }
  vi.useRealTimers();
  expect(moves()).toBe('Moves: 1');
});

test('the whole board can be read out', async () => {
  await open(CHAIN);
  press({ key: 'W', shiftKey: true });
  expect(spoken()).toMatch(/West.*Vane 1.*Seven steps short\. Drags vane 2\..*Pinned\. Dragged by vane 2\.$/);
});

test('a pinned vane refuses at no cost', async () => {
  await open(CHAIN);
  press('End', 'Enter');
  expect([moves(), spoken()]).toEqual(['Moves: 0', 'Vane 3 is pinned. Only its links can move it.']);
});

test.each([
  ['?board={"start":', 'cut off'],
  [linkTo({ start: [1, 8], links: [[], []], target: 0 }), 'start[1]'],
  [linkTo({ start: [1, 2], links: [[1], [0]], target: 0 }), 'no solution'],
  ['?daily=2026-02-30', 'date'],
  ['?daily=9999-01-01', 'not out yet'],
])('the bad link %s shows its cause and leaves saves alone', async (query, cause) => {
  await open();
  press('Enter');
  const stored = storedTexts();
  await open(query);
  expect(screen.getByRole('alert')).toHaveTextContent(cause);
  expect([moves(), storedTexts()]).toEqual(['Moves: 1', stored]);
});

test('after a thousand random keys, a reload always shows the live game', async () => {
  const keys = [
    ...Array(12).fill(['Enter', 'ArrowRight', 'ArrowLeft', ' ', 'ArrowDown', 'ArrowUp', 'u']).flat(),
    ...'yyyyrbgxx',
    'Home',
  ];
  await open();
  press(...'nnnnnnnnnnnnn');
  const seen = [];
  const look = () => [stats(), cellNames()];
  for await (const { live, reloaded } of playAtRandom(WeathervanePage, {
    keys,
    presses: 1000,
    reloadEvery: 50,
    look,
  })) {
    expect(reloaded).toEqual(live);
    seen.push(live);
  }
  // With its keys ignored, the village would look the same every time.
  expect(new Set(seen.map(String)).size).toBeGreaterThan(15);
  expect(seen.filter(([[count]]) => count !== 'Moves: 0').length).toBeGreaterThan(10);
  expect(seen.join()).toContain('settled');
});

test('a version 1 save opens whole: its board, its redo and the game before it', async () => {
  localStorage.setItem('parlour:weathervane:save', savedV1);
  await open();
  expect([moves(), cellNames()[2]]).toEqual(['Moves: 2', 'Vane 3, south, two steps short, pinned']);
  press('y');
  expect(moves()).toBe('Moves: 3');
  press(...'uuuu');
  expect(spoken()).toBe('Nothing to undo.');
  // Undo stops short of a win.
  placeOf('weathervane').update((place) => ({ ...place, at: place.at - 1 }));
  await open();
  expect(screen.getByRole('heading', { name: 'A perfect game' })).toBeVisible();
});

test.each([savedV2, savedV3])(
  'a version 2 save opens whole: its turns, its mark, its redo and its hint (%#)',
  async (saved) => {
    localStorage.setItem('parlour:weathervane:puzzle:level:two-cogs', saved);
    await open('?level=two-cogs');
    expect([moves(), cursorName()]).toEqual([
      'Moves: 2',
      'Vane 1, north, on the wind, also turns vane 2, turned twice, settled',
    ]);
    press('y');
    expect(screen.getByRole('heading', { name: 'Solved, with a hint' })).toBeVisible();
  },
);

test('Levels offers a graded village, but takes a seed without a style as plain', async () => {
  await open();
  press('l');
  const style = await screen.findByRole('combobox', { name: 'Style' });
  expect(style).toHaveValue('graded');
  await userEvent.type(screen.getByRole('textbox', { name: 'Seed (optional)' }), 'a');
  expect(style).toHaveValue('plain');
  await userEvent.selectOptions(style, 'graded');
  expect(style).toHaveValue('graded');
});

test('a generated village that was skipped can be deleted from Unfinished and put back, but not one begun', async () => {
  await open();
  for (const keys of [['Enter'], [], []]) {
    const before = cellNames().join();
    await chooseFromLevels('New puzzle');
    await waitFor(() => expect(cellNames().join()).not.toBe(before));
    press(...keys, ...keys.flatMap(() => Array(5).fill(['ArrowRight', 'Enter']).flat()));
  }
  const kept = () => coversOf('weathervane', (slot) => slot.startsWith('board:')).length;
  press('l');
  await userEvent.click(await screen.findByRole('button', { name: /^Delete/ }));
  expect(kept()).toBe(2);
  await userEvent.click(screen.getByRole('button', { name: /^Put back/ }));
  expect(kept()).toBe(3);
});

test('a generated village that was stored with its English name is still known by its difficulty', async () => {
  const { data } = JSON.parse(savedV2);
  data.timeline.rounds[0].setup = {
    ...data.timeline.rounds[0].setup,
    id: undefined,
    name: 'Hard village of 2',
  };
  localStorage.setItem(
    'parlour:weathervane:puzzle:board:a',
    JSON.stringify({ version: 2, data: { ...data, id: 'board:a' } }),
  );
  localStorage.setItem('parlour:weathervane:place', '{"version":1,"data":{"trail":["board:a"],"at":0}}');
  await open();
  expect(screen.getByText('Hard village of 2')).toBeVisible();
  press('u');
  expect(storedText('weathervane:puzzle:board:a')).not.toContain('village');
});

test('what a turn would move is shown under the cursor or the pointer, and said on asking', async () => {
  await open(linkTo({ start: [7, 6, 7, 7], links: [[1, 3], [], [], []], pinned: [3], target: 0 }));
  const ringed = () => drawn('.ghost').length;
  press('p');
  expect([ringed(), moves()]).toEqual([3, 'Moves: 0']);
  expect(spoken()).toMatch(/Vane 1 would be on the wind. Vane 2 would be 1 step short. Vane 4 would be on/);
  fireEvent.pointerMove(screen.getAllByRole('gridcell')[1]);
  expect(ringed()).toBe(1);
  press('End');
  expect(ringed()).toBe(0);
});

test('a win on a replaced level leads on to the first that is unsolved', async () => {
  await open('?level=bell-rope');
  press('Enter', 'ArrowRight', 'Enter', 'Enter', 'ArrowRight', 'Enter', 'n');
  await waitFor(() => expect(spoken()).toMatch(/^First Breeze/));
});
