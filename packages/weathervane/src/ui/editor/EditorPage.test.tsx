import { cellNames, chooseFromLevels, openGame, playAtRandom, press, spoken } from '@parlour/ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { make, puzzle } from '../../game.ts';
import WeathervanePage from '../WeathervanePage.tsx';
import draftV3 from '../samples/editor-puzzle.v3.json?raw';
import EditorPage from './EditorPage.tsx';
import { drafts } from './settings.ts';

const TWO_COGS = '{"start":[6,5],"links":[[1],[]],"pinned":[],"target":0}';
const open = (board) =>
  openGame(EditorPage, `/weathervane/editor${board ? `?${new URLSearchParams({ board })}` : ''}`);
const play = (query = location.search) => openGame(WeathervanePage, `/weathervane${query}`);
const verdictIs = (words) =>
  waitFor(() => expect(screen.getByRole('region', { name: 'Verdict' })).toHaveTextContent(words));
const isHelped = () => screen.queryByText(/so a win counts as helped/) !== null;

async function keep(name) {
  press('k');
  await userEvent.type(screen.getByLabelText('Name'), `${name}{Enter}`);
}

test('a village is made by keys, and the verdict follows', async () => {
  await open();
  await verdictIs('A calm village');
  press({ key: 'Enter', shiftKey: true }, 'c', 'ArrowRight', 'Enter');
  expect(spoken()).toBe('Vane 1 drags vane 2.');
  await verdictIs('Par 10; the fewest is 8 moves. Difficulty: Easy.');
  press('x', 'a', ']', '[');
  await verdictIs('Vanes 1 and 2 always move together, but point different ways.');
  press('p');
  expect([spoken(), location.pathname]).toEqual([
    expect.stringMatching('^No solution'),
    '/weathervane/editor',
  ]);
  press('q');
  expect(spoken()).toBe('Now vane 2 starts north-west.');
  await verdictIs('the fewest is 1 move');
  press('Delete');
  expect(cellNames()).toHaveLength(3);
});

test('the answer is shown only when asked for, which is help on the board that was opened too', async () => {
  await open(TWO_COGS);
  await verdictIs('Solvable');
  await play();
  expect(isHelped()).toBe(false);
  await open(TWO_COGS);
  press('a');
  await verdictIs('Solvable');
  press('h');
  expect([spoken(), cellNames()[0]]).toEqual([
    expect.stringMatching('Turn vane 1 twice and vane 2 once.'),
    expect.stringMatching('turned twice'),
  ]);
  await play();
  expect(isHelped()).toBe(true);
});

test('a kept village that is renamed opens under its new name, with its game', async () => {
  await open();
  press('Enter');
  await keep('Old');
  await play('');
  await chooseFromLevels(/^Old/);
  await screen.findByText('Old');
  press('Enter');
  await open();
  await keep('er');
  await play('');
  await chooseFromLevels(/^Older/);
  await screen.findByText('Older');
  expect(screen.getByText(/^Moves/)).toHaveTextContent('Moves: 1');
});

test('a village that is given its first name again opens under that, with its game', async () => {
  for (const title of ['Mill', 'Tower', 'Mill']) {
    await play(`?${new URLSearchParams({ board: TWO_COGS.replace('6,5', '1,5'), title })}`);
    expect(screen.getByRole('banner')).toHaveTextContent(title);
    press('Enter');
  }
  expect(screen.getByText(/^Moves/)).toHaveTextContent('Moves: 3');
});

test('a generated village’s link has its name and difficulty', async () => {
  const level = make.generate({ size: 5, difficulty: 'hard', seed: 1 });
  await play(`?${new URLSearchParams(puzzle.write(level))}`);
  expect(screen.getByText('Hard village of 5')).toBeVisible();
});

test('an import that cannot be read is named, and one that can opens', async () => {
  await open();
  press('i');
  await userEvent.click(screen.getByRole('textbox'));
  await userEvent.paste(TWO_COGS.slice(0, -1));
  await userEvent.click(screen.getByRole('button', { name: 'Import' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('cut off');
  await userEvent.type(screen.getByRole('textbox'), '}');
  await userEvent.click(screen.getByRole('button', { name: 'Import' }));
  await verdictIs('the fewest is 3 moves');
});

test('opens a version 3 draft', async () => {
  const { setup } = JSON.parse(draftV3).data.timeline.rounds[0];
  localStorage.setItem(`parlour:weathervane:editor:puzzle:${drafts.saves.locate(setup).slot}`, draftV3);
  await open();
  await chooseFromLevels(/^Mews/);
  await act(async () => {});
  expect(cellNames()).toEqual([
    'Vane 1, north-east, one step short, also turns vane 2',
    'Vane 2, north-east, one step short, pinned',
  ]);
});

test('random keys: a reload shows what was live', async () => {
  await open();
  const keys = ['ArrowLeft', 'ArrowRight', 'Enter', 'Enter', 'Delete', ...'aaccx]uuyr1234'];
  for await (const { live, reloaded } of playAtRandom(EditorPage, {
    keys,
    presses: 200,
    reloadEvery: 40,
    look: cellNames,
  }))
    expect(reloaded).toEqual(live);
});
