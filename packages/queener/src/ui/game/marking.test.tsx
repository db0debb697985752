import { chooseFromMenu, gameArea, press, spoken, stats } from '@parlour/ui/testing';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { cell, hear, holding, open, pressOn, TWO_WAYS } from '../testing/page.ts';

const ANSWER = [0, 7, 14, 16, 23];
const KEEP = { key: 'Enter', shiftKey: true };

describe('a trial', () => {
  async function supposeWrongly() {
    await open();
    pressOn('x', 24);
    pressOn('f', 1);
    pressOn('q', 8);
    pressOn('x', 9);
  }

  test('is named and spoken as pencil, costs no heart, and outlasts a reload', async () => {
    await supposeWrongly();
    expect(spoken()).toBe('In pencil: crossed out row 2, column 5.');
    await open();
    expect([1, 8, 9, 24].map(holding)).toEqual(['supposed queen', 'trial queen', 'trial X', 'crossed out']);
    expect(stats()[0]).toBe('Hearts: 3');
    press('u');
    expect([8, 9].map(holding)).toEqual(['trial queen', 'empty']);
  });

  test('when discarded leaves only an X on the cell supposed, as one undo step', async () => {
    await supposeWrongly();
    press('Backspace');
    await open();
    expect([1, 8, 9, 24].map(holding)).toEqual(['crossed out', 'empty', 'empty', 'crossed out']);
    press('u');
    expect([1, 8, 9, 24].map(holding)).toEqual(['empty', 'empty', 'empty', 'crossed out']);
    press('y');
    expect([holding(1), holding(8), stats()[0]]).toEqual(['crossed out', 'empty', 'Hearts: 3']);
  });

  test('wins only once it is kept, and undo takes all of it back', async () => {
    await open();
    pressOn('f', ANSWER[0]);
    pressOn('q', ...ANSWER.slice(1));
    expect(spoken()).toMatch('That fills the board.');
    expect(screen.queryByText('Victory')).toBeNull();
    press(KEEP);
    expect(screen.getByText(/^A perfect game/)).toBeInTheDocument();
    press('u');
    expect(ANSWER.map(holding)).toEqual(Array(5).fill('empty'));
  });

  test('kept in Classic is judged: its first wrong queen costs one heart', async () => {
    await supposeWrongly();
    press(KEEP, 'Escape');
    expect([stats()[0], ...[1, 8, 9].map(holding)]).toEqual(['Hearts: 2', 'wrong', 'empty', 'empty']);
    pressOn('f', 0);
    pressOn('q', 8);
    press(KEEP);
    expect(spoken()).toMatch('The trial goes on without her.');
    press(KEEP);
    expect([stats()[0], holding(0), holding(8)]).toEqual(['Hearts: 1', 'queen', 'wrong']);
  });

  test.each([[[1, 7, 8, 14]], [[2, 4, 11, 13]]])(
    'may be kept on either of two solutions: %j',
    async ([first, ...rest]) => {
      await open(`?board=${TWO_WAYS}`);
      pressOn('f', first);
      pressOn('q', ...rest);
      press(KEEP);
      await hear('Victory!');
      expect(stats()[0]).toBe('Hearts: 3');
    },
  );

  test.each([
    ['x', 24, 'That mark was made before the trial'],
    ['q', 24, 'That mark was made before the trial'],
    ['q', 1, 'The trial rests on that queen'],
    ['f', 20, 'Keep or discard the trial first.'],
    ['h', 20, 'Keep or discard the trial first.'],
    ['v', 20, 'Keep or discard the trial first.'],
  ])('refuses %s on cell %i', async (key, index, reason) => {
    await supposeWrongly();
    pressOn(key, index);
    expect(spoken()).toMatch(reason);
    expect([1, 20, 24].map(holding)).toEqual(['supposed queen', 'empty', 'crossed out']);
  });

  test('costs one heart when Keep is double-clicked', async () => {
    await open();
    pressOn('f', 0);
    pressOn('q', 8, 17);
    await userEvent.dblClick(screen.getByRole('button', { name: 'Keep' }));
    expect([stats()[0], holding(17)]).toEqual(['Hearts: 2', 'trial queen']);
  });

  test('is begun, carried on and kept by pointer alone', async () => {
    await open();
    expect(screen.queryByRole('button', { name: 'Trial' })).toBeNull();
    await open('?board=AAABC-DABBC-DDDEC-DDDEE-DDDEE');
    await userEvent.click(screen.getByRole('button', { name: 'Trial' }));
    await userEvent.dblClick(cell(0));
    await userEvent.click(cell(1));
    await userEvent.dblClick(cell(7));
    expect([0, 1, 7].map(holding)).toEqual(['supposed queen', 'trial X', 'trial queen']);
    await userEvent.click(screen.getByRole('button', { name: 'Keep' }));
    expect([0, 1, 7].map(holding)).toEqual(['queen', 'crossed out', 'queen']);
  });
});

test('Play like LinkedIn is one choice: no hearts, clashes shown, and taps that cycle however quick', async () => {
  await open();
  await chooseFromMenu('Play like LinkedIn');
  expect(screen.getByRole('button', { name: 'Play like LinkedIn' })).toHaveAttribute('aria-pressed', 'true');
  await open();
  for (const index of [0, 0, 4, 4]) fireEvent.click(cell(index));
  expect([stats()[0], holding(4)]).toEqual([expect.stringMatching(/^Queens/), 'queen, breaks a rule']);
  await chooseFromMenu('Play like LinkedIn');
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  const tapThrice = (index, detail) =>
    [1, 2, 3].map((count) => fireEvent.click(cell(index), { detail: detail ?? count }) && holding(index));
  expect([tapThrice(1, 1), stats()[0]]).toEqual([['crossed out', 'empty', 'crossed out'], 'Hearts: 3']);
  await chooseFromMenu('Play like LinkedIn');
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(tapThrice(2, 1)).toEqual(['crossed out', 'queen', 'empty']);
  expect(tapThrice(3)).toEqual(['crossed out', 'queen', 'empty']);
});

describe('Classic offers the coach', () => {
  test('at Game Over, for this board alone', async () => {
    await open();
    pressOn('q', 0, 1, 2, 3);
    await userEvent.click(screen.getByRole('button', { name: 'Solve with hints' }));
    await hear(/^The queen on row 1, column 1 rules out/);
    await open(`?board=${TWO_WAYS}`);
    expect(stats()[0]).toBe('Hearts: 3');
  });

  test('and keeps every mark: a trial that took the last heart, and the cells found wrong', async () => {
    await open();
    pressOn('q', 1, 2);
    pressOn('f', 0);
    pressOn('x', 9);
    pressOn('q', 8);
    press(KEEP);
    await userEvent.click(screen.getByRole('button', { name: 'Solve with hints' }));
    expect([0, 9, 1, 2, 8].map(holding)).toEqual([
      'supposed queen',
      'trial X',
      ...Array(3).fill('crossed out'),
    ]);
    press(KEEP, 'h');
    await hear(/^The queen on row 1, column 1 rules out/);
  });

  test('on an imported board, but not on a level', async () => {
    await open();
    expect(screen.queryByRole('button', { name: 'Solve with hints' })).toBeNull();
    fireEvent.paste(gameArea(), {
      clipboardData: { files: [], types: ['text/plain'], getData: () => TWO_WAYS },
    });
    await userEvent.click(await screen.findByRole('button', { name: 'Solve with hints' }));
    await hear('Hint again (H) applies it.');
  });
});

test('a right click marks and clears, and never places a queen', async () => {
  await open();
  expect([fireEvent.contextMenu(cell(3)), holding(3)]).toEqual([false, 'crossed out']);
  fireEvent.contextMenu(cell(3));
  expect([holding(3), stats()[0]]).toEqual(['empty', 'Hearts: 3']);
});

test('a touch that stops a scroll marks nothing, and the next one does', async () => {
  await open();
  const finger = { width: 20, height: 20, pointerType: 'touch', isPrimary: true, pointerId: 1 };
  function touch() {
    fireEvent.pointerDown(cell(0), finger);
    fireEvent.pointerUp(cell(0), finger);
    return holding(0);
  }
  document.elementFromPoint = () => cell(0);
  fireEvent.pointerDown(cell(0), finger);
  fireEvent.pointerCancel(cell(0), finger);
  fireEvent.scroll(gameArea());
  expect([touch(), touch()]).toEqual(['empty', 'crossed out']);
});

test('VoiceOver’s pointer events of no size mark nothing, and its click marks once', async () => {
  await open();
  const virtual = { width: 0, height: 0, pointerType: 'touch', isPrimary: true };
  fireEvent.pointerDown(cell(0), virtual);
  fireEvent.pointerUp(cell(0), virtual);
  fireEvent.click(cell(12));
  expect([0, 12].map(holding)).toEqual(['empty', 'crossed out']);
});
