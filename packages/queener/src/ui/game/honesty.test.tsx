import { allEntries, takeIn } from '@parlour/play/shelf';
import { coversOf, resultOf } from '@parlour/play/storage';
import {
  cellNames,
  chooseFromLevels,
  gameArea,
  openGame,
  press,
  reload,
  spoken,
  stats,
  storedText,
} from '@parlour/ui/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { LEVELS } from '../../content/levels.ts';
import { make, options } from '../../game.ts';
import { queenCells } from '../../rules/geometry.ts';
import { nameOf } from '../../words/levels.ts';
import QueenerEditorPage from '../editor/QueenerEditorPage.tsx';
import ReviewPage from '../review/ReviewPage.tsx';
import { glance, hear, holding, open, pressOn, wait } from '../testing/page.ts';

// Pictures are decoded by the browser, so a word stands in for one of the first level with a single X.
vi.mock('../../rules/reader/bring.ts', async () => {
  const { FIRST_LEVEL } = await import('../../content/first-level.ts');
  return { bringText: () => ({ board: FIRST_LEVEL.board, queens: [], crosses: [1], queries: {} }) };
});

const DAY = '2026-01-05';
const DAILY = make.generate(options.daily(DAY));
const [FIRST, SECOND] = LEVELS;

const openDaily = () => open(`?daily=${DAY}`);
const openEditor = ({ board }) => openGame(QueenerEditorPage, `/queener/editor?board=${board}`);
const win = ({ solution }) =>
  pressOn(
    'q',
    ...queenCells({ size: solution.length }, solution).filter((cell) => holding(cell) !== 'queen'),
  );
const daily = () => resultOf('queener', `daily:${DAY}`);
const banner = () => screen.getByRole('region', { name: 'Result' });
const click = (name) => act(async () => fireEvent.click(screen.getByRole('button', { name })));
const queensShown = () => cellNames().filter((name) => name.includes('queen')).length;

test('the editor veils the answer to a daily in play, which stays unaided, and keeps its clock running', async () => {
  await openDaily();
  wait(2);
  await openEditor(DAILY);
  await screen.findByRole('button', { name: /^Show the answer/ });
  await act(async () => {});
  expect(queensShown()).toBe(0);
  wait(10);
  await openDaily();
  win(DAILY);
  expect(daily()).toMatchObject({ assisted: false, perfect: true, score: 12 });
});

test('a daily that is only looked at in the editor is unaided, and its clock has run', async () => {
  await openEditor(DAILY);
  await screen.findByRole('button', { name: /^Show the answer/ });
  await act(async () => {});
  wait(10);
  await openDaily();
  win(DAILY);
  expect(daily()).toMatchObject({ assisted: false, score: 10 });
});

const DOORS = {
  async 'asking the editor'() {
    await openDaily();
    wait(1);
    await openEditor(DAILY);
    await screen.findByRole('button', { name: /^Show the answer/ });
    await click(/^Show the answer/);
    expect(queensShown()).toBe(DAILY.solution.length);
  },
  async 'the editor, before the daily was ever opened'() {
    await openEditor(DAILY);
    await screen.findByRole('button', { name: /^Show the answer/ });
    await click(/^Show the answer/);
  },
  async 'a hint by its link'() {
    await open(`?board=${DAILY.board}`);
    press('h');
    await hear('Revealed');
  },
  async 'a win by its link'() {
    await open(`?board=${DAILY.board}`);
    win(DAILY);
  },
};

test.each(Object.keys(DOORS))('a daily is helped by %s', async (door) => {
  await DOORS[door]();
  await openDaily();
  expect(screen.getByText(/so a win counts as helped/)).toBeVisible();
  win(DAILY);
  expect(daily()).toMatchObject({ assisted: true, perfect: false });
  expect(banner()).toHaveTextContent('Solved with help');
  expect(spoken()).toMatch(/^Victory!.*with help/);
});

test('an answer seen on one device is help on another', async () => {
  await DOORS['the editor, before the daily was ever opened']();
  await reload();
  const entries = await allEntries();
  await reload('laptop');
  await takeIn(entries, 'server');
  await openDaily();
  win(DAILY);
  expect(daily().assisted).toBe(true);
});

test('an answer seen after a win takes nothing from it', async () => {
  await openDaily();
  win(DAILY);
  await DOORS['the editor, before the daily was ever opened']();
  await openDaily();
  expect(banner()).toHaveTextContent('A perfect game');
});

test('a replay says that the first result stands, which is the one copied', async () => {
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await openDaily();
  wait(16);
  pressOn('q', DAILY.solution[0] === 0 ? 1 : 0);
  win(DAILY);
  press('r');
  wait(4);
  win(DAILY);
  expect(spoken()).toMatch(/Your first result stands: 0:16/);
  expect(banner()).toHaveTextContent(/Your first result stands: 0:16/);
  expect(banner()).not.toHaveTextContent('perfect');
  await click('Copy result');
  expect(copy.mock.calls[0][0]).toMatch(/0:16[^★]*beat=16-unaided$/);
});

test('a level’s time is never bettered, and choosing it when won sets it up afresh', async () => {
  await open();
  wait(16);
  win(FIRST);
  await chooseFromLevels(new RegExp(nameOf(FIRST)));
  expect([queensShown(), stats()[1]]).toEqual([0, 'Time: 0:00']);
  wait(4);
  win(FIRST);
  expect(resultOf('queener', `level:${FIRST.id}`).score).toBe(16);
});

test('time spent looking is kept, by any door, for this player alone, and begins no game', async () => {
  await openDaily();
  wait(7);
  await open(`?board=${DAILY.board}`);
  wait(2);
  await openDaily();
  expect([stats()[1], coversOf('queener')]).toEqual(['Time: 0:09', []]);
  await reload('a sister');
  await openDaily();
  expect(stats()[1]).toBe('Time: 0:00');
});

test('time spent looking is kept on going back to a board that is won', async () => {
  const goTo = (address) => act(async () => history.pushState(null, '', address));
  await openDaily();
  win(DAILY);
  await goTo('/queener');
  await screen.findByText(new RegExp(`^${nameOf(FIRST)}`), { selector: 'bdi' });
  wait(9);
  await goTo(`/queener?daily=${DAY}`);
  expect(banner()).toHaveTextContent('Victory');
  await open();
  expect(stats()[1]).toBe('Time: 0:09');
});

test('Pause stops the clock and takes the board away, from its text too', async () => {
  await open();
  wait(2);
  press(',');
  wait(30);
  expect([cellNames(), screen.queryByText('The board as text')]).toEqual([[], null]);
  await click('Resume');
  wait(1);
  expect([cellNames().length, stats()[1]]).toEqual([25, 'Time: 0:03']);
});

test.each([
  ['Pause', () => (press(','), click('Resume'))],
  ['a reload', open],
  ['a look at another window', () => fireEvent.blur(window)],
])('glimpses of under a second add up across %s', async (_, lookAway) => {
  await open();
  for (let glimpse = 0; glimpse < 4; glimpse++) {
    glance(750);
    await lookAway();
  }
  expect(stats()[1]).toBe('Time: 0:03');
});

test('after a loss the clock runs on, and an undo too many, redone, leaves the new game clean', async () => {
  await open();
  pressOn('q', 1, 2, 3);
  wait(5);
  press('r');
  pressOn('x', 4);
  press('u', 'u', 'y', 'y');
  expect([holding(4), stats()]).toEqual(['crossed out', ['Hearts: 3', 'Time: 0:05']]);
  win(FIRST);
  expect(banner()).not.toHaveTextContent('perfect');
});

test('nor does an older copy of the lost game end it', async () => {
  await open();
  pressOn('q', 1, 2, 3);
  const key = `queener:puzzle:level:${FIRST.id}`;
  const text = storedText(key);
  press('r', 'x');
  await act(() => takeIn([{ key, versions: [{ seen: { export: 1 }, text }] }], 'elsewhere'));
  expect([holding(3), stats()[0]]).toEqual(['crossed out', 'Hearts: 3']);
});

test('undo at the start of a level leaves the win before it alone', async () => {
  await open();
  win(FIRST);
  await act(async () => press('n'));
  await hear(nameOf(SECOND));
  press('u', 'u');
  expect(spoken()).toBe('Nothing to undo.');
  expect(coversOf('queener').find(({ id }) => id === `level:${FIRST.id}`).status).toBe('won');
});

test('a reload shows a win, and coming back from Home goes on to what is unfinished, or next', async () => {
  async function comeFromHome() {
    await reload();
    history.replaceState(null, '', '/');
    await open();
    return screen.getByRole('banner');
  }
  await open();
  win(FIRST);
  await open();
  expect(banner()).toHaveTextContent('Victory');
  expect(await comeFromHome()).toHaveTextContent(nameOf(SECOND));
  press('x');
  await chooseFromLevels(new RegExp(nameOf(FIRST)));
  win(FIRST);
  await comeFromHome();
  expect(holding(0)).toBe('crossed out');
});

test('an older picture of the board in play replaces later marks only when allowed', async () => {
  async function paste() {
    fireEvent.paste(gameArea(), { clipboardData: { files: [], getData: () => 'a picture' } });
    await screen.findByRole('dialog', { name: 'Replace your marks?' });
  }
  await open();
  pressOn('x', 1, 2);
  await paste();
  await click('Keep my marks');
  expect([1, 2].map(holding)).toEqual(['crossed out', 'crossed out']);
  await paste();
  await click('Use the picture’s');
  expect([1, 2].map(holding)).toEqual(['crossed out', 'empty']);
});

test('a game of long ago can be reviewed', async () => {
  await openDaily();
  win(DAILY);
  const key = `queener:puzzle:daily:${DAY}`;
  const text = storedText(key).replace(/"touched":\d+/, `"touched":${Date.now() + 1}`);
  await reload();
  await takeIn(
    Array.from({ length: 200 }, (_, at) => ({ key: key + at, versions: [{ seen: { other: 1 }, text }] })),
    'server',
  );
  await reload();
  expect(storedText(key)).toBeNull();
  await openGame(ReviewPage, `/queener/review?game=daily:${DAY}`);
  expect(stats()[0]).toBe(`Move: 0 of ${DAILY.solution.length}`);
});
