import { capitalised, clockTime, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import type { Light, Standing } from '../../ecs/traits.ts';
import type { Board } from '../../rules/board.ts';
import { cellName } from '../../rules/coach/wording.ts';
import { quarrelsAmong, type Quarrel } from '../../rules/play/clashes.ts';
import { isWon, queensOf, type Move, type Setup, type State } from '../../rules/play/game.ts';
import { HEARTS, heartsLeft, wrongCells, type Ledger } from '../../rules/play/ledger.ts';
import { cellsName, unitName } from '../board/words.ts';

export function describeStanding(
  { mark, isWrong, isAttacked, isDisputed }: Standing,
  autoCross: boolean,
): string {
  if (isWrong) return 'wrong';
  if (mark === 'queen') return isDisputed ? 'queen, breaks a rule' : 'queen';
  if (mark === 'cross') return 'crossed out';
  return autoCross && isAttacked ? 'ruled out' : 'empty';
}

export function describeLight({ part, ghost }: Light): string {
  if (ghost) return `, coach’s ${ghost === 'queen' ? 'queen' : 'X'}`;
  return part ? `, coach’s ${part}` : '';
}

export function describeSetup({ name, solution, difficulty, unique }: Setup): string {
  const grade = unique ? (difficulty ?? 'beyond the coach') : 'several solutions';
  return `${name}, ${solution.length}×${solution.length}, ${grade}`;
}

function describeQuarrel(board: Board, { rule, queens }: Quarrel): string {
  if (rule !== 'touch') return `${capitalised(unitName(board, rule, queens[0]))} has more than one queen.`;
  return `The queens on ${cellName(board, queens[0])} and ${cellName(board, queens[1])} touch.`;
}

const QUARRELS_TOLD = 3;

/** The rules that are broken now, those of the queen on `cell` first, or else how many queens stand. */
export function describeQueens(state: State, cell = -1): string {
  const { board } = state;
  const queens = queensOf(state);
  const quarrels = quarrelsAmong(board, queens).sort(
    (a, b) => Number(b.queens.includes(cell)) - Number(a.queens.includes(cell)),
  );
  const told = [...new Set(quarrels.map((quarrel) => describeQuarrel(board, quarrel)))];
  if (told.length === 0) return `You have placed ${queens.length} of ${board.size}.`;
  const untold = told.length - QUARRELS_TOLD;
  return told.slice(0, QUARRELS_TOLD).join(' ') + (untold > 0 ? ` And ${untold} more.` : '');
}

const MOVE_WORDS = { cross: 'crossed out', clear: 'cleared', queen: 'queen on', miss: 'wrong queen on' };

export const describeMove = (board: Board, { type, cells }: Move): string =>
  `${MOVE_WORDS[type]} ${cellsName(board, cells)}`;

/** What undo and redo say on passing a wrong queen, since neither changes anything. */
export function describeStandingMiss(state: State, ledger: Ledger, { cells }: Move): string {
  const marked = wrongCells(state, ledger).includes(cells[0]) ? ', and the cell stays marked' : '';
  return `The wrong queen on ${cellsName(state.board, cells)} still counts: the heart stays lost${marked}.`;
}

export function describeModeChange(before: State, after: State, ledger: Ledger): string {
  if (after.setup.mode === 'relaxed')
    return `Relaxed: no hearts, and a coach to ask. ${describeQueens(after)}`;
  const rules = `Classic: ${plural(heartsLeft(ledger), 'heart')}, and ${ledger.hinted ? 'no hint left' : 'one hint'}.`;
  const dropped = isWon(before) ? 0 : queensOf(before).length - queensOf(after).length;
  if (dropped === 0) return `${rules} ${describeQueens(after)}`;
  return `${rules} ${plural(dropped, 'queen was', 'queens were')} taken off, as Classic judges each when placed.`;
}

export function resultOf({ mode }: Setup, ledger: Ledger): Result {
  const hearts = heartsLeft(ledger);
  return {
    score: ledger.seconds,
    summary: `${clockTime(ledger.seconds)}, ${mode === 'classic' ? `${plural(hearts, 'heart')} left` : 'Relaxed'}`,
    assisted: ledger.helped,
    perfect: mode === 'classic' && hearts === HEARTS && !ledger.helped,
  };
}
