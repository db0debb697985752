import { cellNames, gameArea, openGame, press, spoken, stats, storedTexts } from '@parlour/ui/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { parseBoard } from '../../rules/board.ts';
import { cellsOf, DEDUCTIONS, STAR_DEDUCTIONS } from '../../rules/coach/advice.ts';
import { advise } from '../../rules/coach/advise.ts';
import { queenCells } from '../../rules/geometry.ts';
import { solve } from '../../rules/solver/solve.ts';
import { cell, holding, pressOn } from '../testing/page.ts';
import LessonsPage from './LessonsPage.tsx';
import { LESSONS } from './words.ts';

/** The position as its cells' names give it, and the coach's step there. */
function readPosition() {
  const cells = [...cellNames().keys()];
  const size = Math.sqrt(cells.length);
  const letters = cellNames().map((name) => /region (\w)/.exec(name)[1]);
  const stars = /(\d) stars/.exec(screen.getByRole('grid').getAttribute('aria-label'))?.[1] ?? 1;
  const board = parseBoard(
    `${stars}*` +
      letters
        .join('')
        .match(new RegExp(`.{${size}}`, 'g'))
        .join('-'),
  );
  const marked = (mark) => cells.filter((index) => holding(index) === mark);
  return { board, next: advise(board, { queens: marked('queen'), crosses: marked('crossed out') }) };
}

async function nextDrill(kind) {
  press('n');
  const { task, queenTask } = LESSONS[kind];
  await waitFor(() => expect([task, queenTask]).toContain(spoken()));
  return readPosition();
}

// The drills are the same on every run.
vi.mock('@parlour/ui', async (original) => ({ ...(await original()), freshSeed: () => '2' }));

test.each([...DEDUCTIONS, ...STAR_DEDUCTIONS])(
  'the lesson on %s works an example, then drills that step, and stores nothing',
  async (kind) => {
    await openGame(LessonsPage, `/queener/lessons?lesson=${kind}`);
    expect(gameArea()).toHaveAccessibleDescription(/For example: \w+/);
    expect(cellNames().some((name) => name.includes('hint'))).toBe(true);
    const { next } = await nextDrill(kind);
    expect(next.kind).toBe(kind);
    for (const index of cellsOf(next)) if (stats()[1] === 'In a row: 0') fireEvent.click(cell(index));
    expect([spoken().split(' ')[0], stats()[1], storedTexts()]).toEqual(['Right!', 'In a row: 1', {}]);
  },
);

test('a wrong mark is refused, and a hint shows the step; neither counts in the run', async () => {
  await openGame(LessonsPage, '/queener/lessons?lesson=attack');
  const { board } = await nextDrill('attack');
  const needed = queenCells(board, solve(board)[0]).find((index) => holding(index) === 'empty');
  pressOn('x', needed);
  expect([spoken(), holding(needed)]).toEqual([
    expect.stringMatching(/^This step does not rule out/),
    'empty',
  ]);
  press('h');
  pressOn('x', ...[...cellNames().keys()].filter((index) => holding(index) === 'empty, hinted X'));
  expect(stats()[1]).toBe('In a row: 0');
  press('x');
  expect(spoken()).toMatch('This position is worked out.');
});
