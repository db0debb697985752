import { plural, t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { CONCLUSION } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { capitalised, commaList, FULL_STOP } from '@parlour/play/words';
import { chordLabel, describeWhatStands, remapped, settings, sharedKeymap } from '@parlour/ui';
import type { World } from 'koota';
import { parseBoard, queenCount, type Board, type Cell } from '../../rules/board.ts';
import { blocksOf, type Advice } from '../../rules/coach/advice.ts';
import { quarrelsAmong, type Quarrel } from '../../rules/play/clashes.ts';
import { isSolution, isWon, queensOf, type Mode, type Setup, type State } from '../../rules/play/game.ts';
import { heartsLeft, wrongCells, type Miss, type Ledger } from '../../rules/play/ledger.ts';
import type { Move, Refusal } from '../../rules/play/moves.ts';
import { cellName, cellNames, MOST_CELLS_NAMED, sentenceFor, unitNames } from '../../words/coach.ts';
import { inQueens } from '../../words/faults.ts';
import { describeKind, describeResult } from '../../words/levels.ts';
import { cellsName, describeNeed, listCells, sentences, unitName } from '../board/words.ts';
import { keymap } from '../keys.ts';

export const describeGoal = ({ board }: Setup): string =>
  plural(parseBoard(board).stars ?? 1, {
    1: 'One queen in each row, column and region, and no two touching.',
    2: 'Two queens in each row, column and region, and none touching.',
    3: 'Three queens in each row, column and region, and none touching.',
    other: '# queens in each row, column and region, and none touching.',
  });

export const MODE_NAMES: Record<Mode, string> = { classic: t`Classic`, relaxed: t`Relaxed` };

const inHearts = (count: number): string => plural(count, { one: '# heart', other: '# hearts' });

export const REFUSALS: Record<Refusal, string> = {
  won: t`Every queen is in place.`,
  lost: t`No hearts are left. Restart to try again, or solve with hints.`,
  shown: t`The answer is on show. Restart, or go on to another board.`,
  wrong: t`That cell is already marked as wrong.`,
  'off-board': t`That is not on the board.`,
  'queen-stays': t`That queen is in her place.`,
  crossed: t`That is crossed out already.`,
  blank: t`There is nothing to clear.`,
  unjudged: t`No queen is wrong in Relaxed.`,
  misplaced: t`No queen goes there.`,
  firm: t`That mark was made before the trial, so it stays.`,
  supposed: t`The trial rests on that queen. Discard it, or undo.`,
  'in-trial': t`Keep or discard the trial first.`,
  'no-trial': t`There is no trial. Suppose a queen to begin one.`,
  'no-hearts': t`No hearts are left for Classic. Restart first.`,
  'hint-spent': t`You have had this game’s hint. Relaxed has as many as you like.`,
};

/** " (H)": the key that a command has now, to follow its name in a sentence. Nothing on a touch screen. */
export function keyAside(id: string): string {
  const bindings = [keymap, sharedKeymap].flatMap((map) => remapped(map, settings.read().keys));
  const chord = bindings.find((binding) => binding.id === id)?.keys[0];
  return chord && !matchMedia('(pointer: coarse)').matches ? ` (${chordLabel(chord)})` : '';
}

export function describeHeading(name: string, setup: Setup): string {
  const { title = name, author } = setup.credits ?? {};
  return author ? t`${title} by ${author}, ${describeKind(setup)}` : commaList([title, describeKind(setup)]);
}

function describeQuarrel(board: Board, { rule, queens }: Quarrel): string {
  if (rule !== 'touch')
    return t`${capitalised(unitName(board, rule, queens[0]))} has more than ${plural(board.stars ?? 1, { 1: 'one queen', 2: 'two queens', 3: 'three queens', other: '# queens' })}.`;
  return t`The queen on ${cellName(board, queens[0])} touches the one on ${cellName(board, queens[1])}.`;
}

const QUARRELS_TOLD = 3;

/** The rules that are broken now, those of the queen on `cell` first, or else how many queens stand. */
export function describeQueens(state: State, cell = -1): string {
  const { board, trial } = state;
  const queens = queensOf(state);
  const quarrels = quarrelsAmong(board, queens).sort(
    (a, b) => Number(b.queens.includes(cell)) - Number(a.queens.includes(cell)),
  );
  const told = [...new Set(quarrels.map((quarrel) => describeQuarrel(board, quarrel)))];
  const untold = told.length - QUARRELS_TOLD;
  const first = told.slice(0, QUARRELS_TOLD).join(' ');
  if (first) return untold > 0 ? t`${first} And ${untold} more.` : first;
  if (trial.length === 0) return t`You have placed ${queens.length} of ${queenCount(board)}.`;
  if (isSolution(board, queens)) return t`That fills the board. Keep${keyAside('keep')} the trial to win.`;
  return t`That would make ${queens.length} of ${queenCount(board)}.`;
}

/** What a cell's row, column and region still need, which the eye counts at a glance. */
export const describeNeeds = (state: State, cell: Cell): string =>
  sentences(
    (['row', 'column', 'region'] as const).map((unit) =>
      describeNeed(state.board, unit, cell, queensOf(state)),
    ),
  );

export function describeStanding(state: State, { shown }: Ledger): string {
  if (shown) return REFUSALS.shown;
  const [supposed] = state.trial;
  const [mode, queens] = [MODE_NAMES[state.mode], describeQueens(state)];
  if (supposed === undefined) return `${mode}${FULL_STOP} ${queens}`;
  return t`${mode}. A trial supposes a queen on ${cellName(state.board, supposed)}. ${queens}`;
}

export function describeMove(board: Board, { type, cells, crosses = [] }: Move): string {
  const where = cellsName(board, cells);
  return {
    cross: t`crossed out ${where}`,
    clear: t`cleared ${where}`,
    queen: t`queen on ${where}`,
    miss: t`wrong queen on ${where}`,
    suppose: t`supposed a queen on ${where}`,
    keep: t`kept the trial of ${where}`,
    discard: t`discarded the trial, and crossed out ${where}`,
    lay: t`brought ${inQueens(cells.length)} and ${plural(crosses.length, { one: '# X', other: '# Xs' })} along`,
    classic: t`changed to Classic`,
    relaxed: t`changed to Relaxed`,
  }[type];
}

/** What a move has just done. `counts` if it may have changed the queens. */
export function describePlayed(state: State, move: Move, counts: boolean): string {
  const done = describeMove(state.board, move);
  const queens = counts ? ` ${describeQueens(state, move.cells[0])}` : '';
  if (move.type === 'suppose')
    return t`Trial: ${done}.${queens} Carry on in pencil, then Keep${keyAside('keep')} or Discard${keyAside('discard')}.`;
  if (move.type === 'lay')
    return t`${capitalised(done)}, in Relaxed. Hint${keyAside('hint')} goes on from here.`;
  return `${state.trial.length > 0 ? t`In pencil: ${done}` : capitalised(done)}${FULL_STOP}${queens}`;
}

/** What undo and redo say of a move. Neither changes anything about a wrong queen. */
export function describeTravelled(state: State, ledger: Ledger, move: Move): string {
  const done = describeMove(state.board, move);
  if (move.type !== 'miss') return `${done}${FULL_STOP} ${describeQueens(state)}`;
  return wrongCells(state, ledger).includes(move.cells[0])
    ? t`${done}. The heart stays lost, and the cell stays marked.`
    : t`${done}. The heart stays lost.`;
}

/** Why a queen cannot stand. */
export function describeBlame(board: Board, { reason, steps }: Advice): string {
  const cell = 'cell' in reason ? cellName(board, reason.cell) : '';
  const units = 'units' in reason ? unitNames(reason.units) : '';
  if (reason.kind === 'clash')
    return reason.rule === 'touch'
      ? t`A queen on ${cell} would touch the one on ${cellName(board, reason.other)}.`
      : t`A queen on ${cell} would be one too many for ${unitName(board, reason.rule, reason.cell)}.`;
  if (reason.kind === 'cornered')
    return t`After a queen on ${cell}, every cell left in ${units} leads to a dead end.`;
  return steps.length > 0
    ? t`A queen on ${cell} would force moves that leave too little room for ${units}.`
    : t`A queen on ${cell} would rule out every cell of ${units}.`;
}

export function describeFault({ board, trial }: State, ledger: Ledger, { cell }: Miss, why?: Advice): string {
  const hearts = heartsLeft(ledger);
  const wrong = why ? describeBlame(board, why) : t`No queen goes on ${cellName(board, cell)}.`;
  if (hearts === 0)
    return t`${wrong} Solve with hints${keyAside('coach')}, or try again${keyAside('restart')}. Game Over.`;
  const told = t`${wrong} You have ${inHearts(hearts)} left.`;
  return trial.length > 0 ? t`${told} The trial goes on without her.` : told;
}

export function describeModeChange(before: State, after: State, ledger: Ledger): string {
  if (after.mode === 'relaxed')
    return t`Relaxed: no hearts, and hints that explain. ${describeQueens(after)}`;
  const hearts = inHearts(heartsLeft(ledger));
  const rules = ledger.hinted
    ? t`Classic: ${hearts}, and no hint left.`
    : t`Classic: ${hearts}, and one hint.`;
  const dropped = isWon(before) ? 0 : queensOf(before).length - queensOf(after).length;
  if (dropped === 0) return `${rules} ${describeQueens(after)}`;
  return t`${rules} ${inQueens(dropped)} from Relaxed came off, as Classic judges each when placed.`;
}

/** A piece of advice, or one step of its argument. */
export function describeAdvice(board: Board, advice: Advice, step = CONCLUSION): string {
  const { length } = advice.steps;
  const sentence = sentenceFor(board, advice.steps[step] ?? advice);
  if (step !== CONCLUSION) return t`Step ${step + 1} of ${length}. ${sentence}`;
  return length > 0 ? t`${sentence} Show why${keyAside('explain')} takes ${length} steps.` : sentence;
}

/** The cells of a step that its sentence gives only as a count, or as "the rest of" something. */
function listRuledOut(board: Board, { reason, cross, steps }: Advice, step: number): string | undefined {
  if (step >= 0)
    return steps[step].cross.length > 0
      ? t`That would rule out ${cellNames(board, steps[step].cross)}.`
      : undefined;
  const isRest =
    'so' in reason
      ? reason.so === 'rest' || reason.so === 'filled'
      : ['queen', 'confined', 'group'].includes(reason.kind);
  const isCounted = board.stars && cross.length > MOST_CELLS_NAMED;
  return isRest || isCounted ? t`That rules out ${cellNames(board, cross)}.` : undefined;
}

/** What the eye sees drawn beside a step's sentence: its blocks, and the cells that it rules out. */
export const describeDrawn = (board: Board, advice: Advice, step = CONCLUSION): string =>
  sentences([
    ...blocksOf(advice.steps[step] ?? advice).map(
      (block, at) => t`Block ${at + 1}: ${listCells(board, block)}.`,
    ),
    listRuledOut(board, advice, step),
  ]);

export function describeWin(world: World): string {
  const result = world.get(Verdict)?.result;
  const summary = result ? describeResult(result) : '';
  const victory = result?.assisted ? t`Victory! ${summary}, with help.` : t`Victory! ${summary}.`;
  return [victory, describeWhatStands(world, describeResult)].filter(Boolean).join(' ');
}

export function describeVictory(result: Result): string {
  const summary = describeResult(result);
  if (result.perfect) return t`A perfect game: ${summary}.`;
  return result.assisted ? t`Solved with help: ${summary}.` : t`Solved: ${summary}.`;
}
