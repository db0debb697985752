import { capitalised, plural, standingMoves } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal, playTone } from '@parlour/ui';
import { Tool } from '../../ecs/traits.ts';
import type { Cell } from '../../rules/board.ts';
import { quarrelsAmong } from '../../rules/play/clashes.ts';
import { fitAtSight, isWon, queensOf, type Move } from '../../rules/play/game.ts';
import { heartsLeft, type Fault } from '../../rules/play/ledger.ts';
import { cellsName } from '../board/words.ts';
import { consult, type Desk } from './desk.ts';
import { describeMove, describeQueens, resultOf } from './speech.ts';

function celebrate({ actions, game }: Desk): void {
  const { setup } = actions.round();
  const result = resultOf(setup, actions.ledger());
  const isBest = game.recordWin({ levelId: setup.id, board: setup.board }, result);
  announce(`Victory! ${result.summary}.${isBest ? ' A new best!' : ''}`, { sound: 'win' });
}

/** The queens climb an octave as the board fills. */
function chime(share: number): void {
  const frequency = 392 * 2 ** share;
  playTone({ frequency, seconds: 0.2 });
  playTone({ frequency: frequency * 1.5, seconds: 0.3, delay: 0.07 });
}

/** Plays a move and says what came of it, after `lead`. */
export function playAloud(desk: Desk, move: Move, lead = ''): void {
  const queensBefore = queensOf(desk.actions.state()).length;
  const outcome = desk.actions.play(move);
  if (!outcome.ok) return announceRefusal(outcome.reason);
  const { state } = outcome;
  if (isWon(state)) return celebrate(desk);
  const queens = queensOf(state);
  const done = `${lead}${capitalised(describeMove(state.board, move))}.`;
  if (queens.length === queensBefore)
    return announce(done, { sound: move.type === 'cross' ? 'mark' : 'undo' });
  const told = `${done} ${describeQueens(state, move.cells[0])}`;
  if (move.type === 'clear') return announce(told, { sound: 'undo' });
  if (quarrelsAmong(state.board, queens).length > 0) return announceRefusal(told);
  announce(told);
  chime(queens.length / state.board.size);
}

function miss({ actions }: Desk, fault: Fault): void {
  actions.miss(fault);
  const hearts = heartsLeft(actions.ledger());
  const cell = cellsName(actions.state().board, [fault.cell]);
  const wrong = `No queen goes on ${cell}${fault.beside.length > 0 ? ' with those already placed' : ''}.`;
  if (hearts > 0) announceRefusal(`${wrong} You have ${plural(hearts, 'heart')} left.`);
  else announce(`${wrong} Game Over.`, { sound: 'lose' });
}

export function toggleCross(desk: Desk, cell: Cell): void {
  playAloud(desk, { type: desk.actions.state().marks[cell] === 'empty' ? 'cross' : 'clear', cells: [cell] });
}

/** Waits for the worker only on a board with several solutions, for a queen outside the one that is known. */
export function toggleQueen(desk: Desk, cell: Cell): void | Promise<void> {
  const state = desk.actions.state();
  if (state.marks[cell] === 'queen') return playAloud(desk, { type: 'clear', cells: [cell] });
  const settle = (fault: Fault | null): void =>
    fault ? miss(desk, fault) : playAloud(desk, { type: 'queen', cells: [cell] });
  const placed = queensOf(state);
  const isJudged = state.setup.mode === 'classic' && !desk.actions.bar(cell);
  if (!isJudged || fitAtSight(state, [...placed, cell])) return settle(null);
  if (state.setup.unique) return settle({ cell, beside: [] });
  return consult(
    desk,
    (solver) => solver.findFault(state.board, placed, cell),
    settle,
    () => toggleQueen(desk, cell),
  );
}

/** The moves that first taps have made, which a second tap takes back. */
const tapped = new WeakSet<Move>();

export function tap(desk: Desk, cell: Cell, isSecond: boolean): void | Promise<void> {
  const { world, actions } = desk;
  const lastMove = (): Move | undefined => standingMoves(actions.round()).at(-1);
  const before = lastMove();
  cursorActions(world).setCursor(cell);
  if (world.get(Tool)?.mark === 'queen') return isSecond ? undefined : toggleQueen(desk, cell);
  if (isSecond) {
    if (before?.cells[0] === cell && tapped.has(before) && !actions.bar(cell)) actions.retract();
    return toggleQueen(desk, cell);
  }
  toggleCross(desk, cell);
  const made = lastMove();
  if (made && made !== before) tapped.add(made);
}

export function stroke(desk: Desk, cells: Cell[], erases?: boolean): void {
  const move = desk.actions.strokeOver(cells, erases);
  const reason = desk.actions.bar();
  if (reason) announceRefusal(reason);
  else if (move.cells.length > 0) playAloud(desk, move);
}

/** Crosses out the cursor's cell and the one that it moves to. */
export function sweep(desk: Desk, right: number, down: number): void {
  const { cursor, moveCursor } = cursorActions(desk.world);
  const from = cursor();
  stroke(desk, moveCursor(right, down) ? [from, cursor()] : [from], false);
}
