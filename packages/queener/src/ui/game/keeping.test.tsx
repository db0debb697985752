import { progressOf } from '@parlour/play/storage';
import { cellNames, chooseFromLevels, press, stats } from '@parlour/ui/testing';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { LEVELS } from '../../content/levels.ts';
import { nameOf } from '../../words/levels.ts';
import { cell, hear, holding, open, pressOn, TWO_WAYS, wait } from '../testing/page.ts';

const ANSWER = [0, 7, 14, 16, 23];

async function goToLevel(number) {
  await chooseFromLevels(new RegExp(nameOf(LEVELS[number - 1])));
  await hear(new RegExp(`^${nameOf(LEVELS[number - 1])},`));
}

async function lookAtAnother() {
  await goToLevel(2);
  await goToLevel(1);
}

test('marks, hearts and time stay with a level while another is played', async () => {
  await open();
  pressOn('x', 3);
  pressOn('q', 1);
  wait(9);
  await goToLevel(2);
  expect([holding(3), stats()]).toEqual(['empty', ['Hearts: 3', 'Time: 0:00']]);
  wait(2);
  await goToLevel(1);
  expect([holding(3), stats()]).toEqual(['crossed out', ['Hearts: 2', 'Time: 0:09']]);
});

const DOORS = {
  'choosing the level again': () => chooseFromLevels(new RegExp(nameOf(LEVELS[0]))),
  'another level': lookAtAnother,
  'a restart': () => press('r'),
  'a restart and another level': () => (press('r'), lookAtAnother()),
  'a link to its board': () => (press('r'), open(`?board=${LEVELS[0].board}`)),
  'a reload': () => open(),
  'Relaxed and back': () => press('v', 'v'),
};

function winFromHere() {
  pressOn('q', ...ANSWER.filter((index) => holding(index) !== 'queen'));
  expect(screen.getByRole('region', { name: 'Result' })).not.toHaveTextContent('perfect');
  return progressOf('queener').read()[`level:${LEVELS[0].id}`];
}

test.each(Object.keys(DOORS))('a hint is not shed by %s', async (door) => {
  await open();
  wait(5);
  press('h');
  await DOORS[door]();
  expect(winFromHere()).toMatchObject({
    assisted: true,
    perfect: false,
    score: 5,
    size: 5,
    difficulty: 'easy',
  });
});

test('nor by Restart, Hint, Undo', async () => {
  await open();
  pressOn('x', 3);
  press('r', 'h', 'u', 'u');
  expect(holding(3)).toBe('crossed out');
  expect(winFromHere()).toMatchObject({ assisted: true, perfect: false });
});

test('a restart brings new hearts, but no star until the board has been won', async () => {
  await open();
  pressOn('q', 1);
  press('r');
  expect(stats()[0]).toBe('Hearts: 3');
  expect(winFromHere()).toMatchObject({ assisted: false, perfect: false });
  press('r');
  pressOn('q', ...ANSWER);
  expect(screen.getByText(/^A perfect game/)).toBeInTheDocument();
});

test.each(['?', 'l', 'i', ':'])('the clock runs on behind the dialog of %s', async (key) => {
  await open();
  wait(2);
  press(key);
  await screen.findByRole('dialog');
  wait(30);
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  wait(1);
  expect(stats()[1]).toBe('Time: 0:33');
});

test('the time since the last move outlasts the closing of its tab', async () => {
  await open();
  press('x');
  wait(8);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  fireEvent(document, new Event('visibilitychange'));
  hidden.mockRestore();

  await open();
  expect(stats()[1]).toBe('Time: 0:08');
});

test('Another keeps the size, difficulty and style', async () => {
  await open();
  press('l');
  await userEvent.selectOptions(await screen.findByLabelText('Size'), '7');
  await userEvent.selectOptions(screen.getByLabelText('Style'), 'symmetric');
  await userEvent.selectOptions(screen.getByLabelText('Difficulty'), 'hard');
  await userEvent.click(screen.getByRole('button', { name: 'New puzzle' }));
  await hear(/^Endless, 7×7, hard/);
  press('x', 'n');
  await hear(/^Endless, 7×7, hard/);
  const regions = cellNames().map((name) => name.split(', ')[2]);
  const shape = (cells) => cells.map((region) => cells.indexOf(region));
  expect([holding(0), shape(regions.toReversed())]).toEqual(['empty', shape(regions)]);
});

test('a link’s title, author and colours are shown, and Share keeps them', async () => {
  const credits = 'title=Four+%3Cb%3ERooms&author=Zo%C3%AB&colours=ffdddd-ddffdd-ddddff-ffffdd';
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  // The board is begun already, by a link without them.
  await open(`?board=${TWO_WAYS}`);
  press('x');
  await open(`?board=${TWO_WAYS}&${credits}`);
  expect(screen.getByRole('banner')).toHaveTextContent('Four <b>Rooms by Zoë, 4×4');
  expect([holding(0), cell(2).style.getPropertyValue('--colour')]).toEqual(['crossed out', '#ddffdd']);
  press('s');
  await hear('Link copied');
  expect(copy.mock.calls[0][0]).toContain(`&board=${TWO_WAYS}&${credits}`);
});

test('a link with too few colours is refused by name', async () => {
  await open(`?board=${TWO_WAYS}&colours=ffdddd`);
  expect(screen.getByRole('alert')).toHaveTextContent('It needs a colour for each of 4 regions');
});
