// A hint's sentences. They are made in the worker, so that the page need not load them.
import { plural } from '@lingui/core/macro';
import { replay } from '@parlour/play';
import type { Slide } from '../ecs/traits.ts';
import { countKinds, gemsOf, LINE, type Board } from '../rules/board.ts';
import { describeScarcity } from '../rules/describe.ts';
import { cellsOf, swapped, type Move, type Swap } from '../rules/moves.ts';
import { scarceKinds, type Setup } from '../rules/puzzle.ts';
import { hint, type Hint } from '../rules/solver/hint.ts';
import { reasonsFor, type Reasons, type Turn } from '../rules/solver/why.ts';
import { describeCounts, describeWaves, placeOf } from '../words/gems.ts';
import { gemology } from './game.ts';
import { nameOf, WAY_WORDS } from './table/reading.ts';
import { wayOf } from './table/ways.ts';

/** `heard` leaves out the place, which a screen reader says when the cursor goes there. */
export type WordedHint = Hint & { text: string; heard?: string; slides: Slide[] };

const NO_HINT = {
  cleared: 'The table is already clear.',
  unsolvable: 'This table cannot be cleared in the swaps allowed.',
  unknown: 'No way to clear this table was found, though there may be one.',
};

/** "the ruby at row 7, column 1 with the opal above". */
function nameSwap({ before, swap: [row, column, otherRow, otherColumn] }: Turn, isPlaced = true): string {
  const [gem, other] = [before[row][column], before[otherRow][otherColumn]].map(nameOf);
  const way = wayOf(otherColumn - column, otherRow - row);
  const first = isPlaced ? `${gem} at ${placeOf([row, column])}` : `hinted ${gem}`;
  return `the ${first} with the ${other} ${WAY_WORDS[way]}`;
}

const matchOf = ({ account }: Turn): string => describeWaves(account.waves);

const strandedBy = ({ account }: Turn): string =>
  describeCounts(countKinds(gemsOf(account.board)).filter(({ count }) => count < LINE));

function describeGain(line: Turn[]): string {
  const last = line[line.length - 1];
  if (line.length > 1) {
    const when = line.length === 2 ? 'the next swap' : `${line.length - 1} swaps later`;
    return `It sets up ${matchOf(last)}${line.length === 2 ? ' for' : ','} ${when}.`;
  }
  if (last.account.waves.length === 0)
    return 'It matches nothing, and the table can still be cleared after it.';
  const isClear = gemsOf(last.account.board).length === 0;
  return `It matches ${matchOf(last)}, and ${isClear ? 'clears the table' : 'what is left can be cleared'}.`;
}

/** The table just after a swap, with what is about to vanish marked, or else the two gems. */
function slideOf(turn: Turn, text: string): Slide {
  const cells = turn.account.waves[0]?.vanished.map(({ cell }) => cell) ?? cellsOf(turn.swap);
  return { board: swapped(turn.before, turn.swap), cells, text };
}

function trapSlides(trap: Turn): Slide[] {
  const { board } = trap.account;
  return [
    slideOf(trap, `Suppose you swap ${nameSwap(trap)}. That matches ${matchOf(trap)}.`),
    {
      board,
      cells: scarceKinds(board).flatMap(({ cells }) => cells),
      text: `But it leaves ${strandedBy(trap)}: too few for a line, so the table is lost.`,
      isLoss: true,
    },
  ];
}

function slidesOf({ line, trap }: Reasons): Slide[] {
  const steps = line.map((turn, at) => {
    const lead = at > 0 ? 'Then swap' : trap ? 'Instead, swap' : 'Swap';
    const outcome = turn.account.waves.length > 0 ? `That matches ${matchOf(turn)}.` : 'Nothing matches yet.';
    return slideOf(turn, `${lead} ${nameSwap(turn)}. ${outcome}`);
  });
  const slides = [...(trap ? trapSlides(trap) : []), ...steps];
  return slides.map((slide, at) => ({ ...slide, text: `${at + 1} of ${slides.length}. ${slide.text}` }));
}

function describeRetreat(board: Board, count: number, proved: boolean): string {
  const verdict = proved ? 'The table cannot be cleared from here.' : 'No win was found from here.';
  return [verdict, describeScarcity(board), `Undo ${plural(count, 'move')}.`].filter(Boolean).join(' ');
}

/** The rules' own hint, with its reasons in words and as slides for Show why. */
export function wordedHint(setup: Setup, moves: readonly Move[], known?: readonly Move[]): WordedHint {
  const found = hint(setup, moves, known);
  const { board } = replay(gemology, setup, moves).state;
  if (found.type === 'none') return { ...found, text: NO_HINT[found.reason], slides: [] };
  if (found.type === 'undo')
    return { ...found, text: describeRetreat(board, found.count, found.proved), slides: [] };
  const reasons = reasonsFor(board, found.plan.slice(moves.length) as Swap[]);
  const { line, trap } = reasons;
  const warning = trap ? ` The tempting match of ${matchOf(trap)} would strand ${strandedBy(trap)}.` : '';
  return {
    ...found,
    text: `Swap ${nameSwap(line[0])}. ${describeGain(line)}${warning}`,
    heard: `Swap ${nameSwap(line[0], false)}. ${describeGain(line)}${warning}`,
    slides: slidesOf(reasons),
  };
}
