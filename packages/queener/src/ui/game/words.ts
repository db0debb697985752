import { capitalised, clockTime, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import { chordLabel, remapped, settings, sharedKeymap } from '@parlour/ui';
import type { Board } from '../../rules/board.ts';
import type { Advice } from '../../rules/coach/advice.ts';
import { cellName, cellNames } from '../../rules/coach/wording.ts';
import { quarrelsAmong, type Quarrel } from '../../rules/play/clashes.ts';
import { isSolution, isWon, queensOf, sizeOf, type Setup, type State } from '../../rules/play/game.ts';
import { hasSlipped, heartsLeft, wrongCells, type Miss, type Ledger } from '../../rules/play/ledger.ts';
import type { Move, Refusal } from '../../rules/play/moves.ts';
import { cellsName, unitName } from '../board/words.ts';
import { keymap } from './keys.ts';

export const GOAL = 'One queen in each row, column and region, and no two touching.';

export const FAILED = 'That could not be done. Please try again.';

export const REFUSALS: Record<
  Refusal | 'no-fit' | 'no-advice' | 'none-open' | 'all-filled' | 'not-over',
  string
> = {
  won: 'Every queen is in place.',
  lost: 'No hearts are left. Restart to try again, or ask the coach.',
  wrong: 'That cell is already marked as wrong.',
  'off-board': 'That is not on the board.',
  'queen-stays': 'That queen is in her place.',
  crossed: 'That is crossed out already.',
  blank: 'There is nothing to clear.',
  unjudged: 'No queen is wrong in Relaxed.',
  misplaced: 'No queen goes there.',
  firm: 'That mark was made before the trial, so it stays.',
  supposed: 'The trial rests on that queen. Discard it, or undo.',
  'in-trial': 'Keep or discard the trial first.',
  'no-trial': 'There is no trial. Suppose a queen to begin one.',
  'no-hearts': 'No hearts are left for Classic. Restart first.',
  'hint-spent': 'You have had this game’s hint. Relaxed has a coach.',
  'no-fit': 'No solution holds the queens on this board.',
  'no-advice': 'The coach has nothing on show. Ask for a hint in Relaxed.',
  'none-open': 'This region has no open cell.',
  'not-over': 'A game can be reviewed once it is over.',
  'all-filled': 'Every region has a queen.',
};

export const OPTION_NAMES = {
  letters: 'Region letters',
  autoCross: 'Automatic crossing-out',
  timer: 'Timer',
  cycle: 'Cycling taps in Relaxed',
};

export const describeOption = (option: keyof typeof OPTION_NAMES, isOn: boolean): string =>
  `${OPTION_NAMES[option]} ${isOn ? 'on' : 'off'}.`;

/** " (H)": the key that a command has now, to follow its name in a sentence. Nothing on a touch screen. */
export function keyAside(id: string): string {
  const bindings = [keymap, sharedKeymap].flatMap((map) => remapped(map, settings.read().keys));
  const chord = bindings.find((binding) => binding.id === id)?.keys[0];
  return chord && !matchMedia('(pointer: coarse)').matches ? ` (${chordLabel(chord)})` : '';
}

export function describeKind(setup: Setup): string {
  const { solution, difficulty, unique } = setup;
  const size = `${sizeOf(setup)}×${sizeOf(setup)}`;
  if (solution.length === 0) return size;
  return `${size}, ${unique ? (difficulty ?? 'beyond the coach') : 'several solutions'}`;
}

export function describeHeading(name: string, setup: Setup): string {
  const { title = name, author } = setup.credits ?? {};
  return `${title}${author ? ` by ${author}` : ''}, ${describeKind(setup)}`;
}

function describeQuarrel(board: Board, { rule, queens }: Quarrel): string {
  if (rule !== 'touch') return `${capitalised(unitName(board, rule, queens[0]))} has more than one queen.`;
  return `The queen on ${cellName(board, queens[0])} touches the one on ${cellName(board, queens[1])}.`;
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
  if (told.length > 0)
    return told.slice(0, QUARRELS_TOLD).join(' ') + (untold > 0 ? ` And ${untold} more.` : '');
  if (trial.length === 0) return `You have placed ${queens.length} of ${board.size}.`;
  if (isSolution(board, queens)) return `That fills the board. Keep${keyAside('keep')} the trial to win.`;
  return `That would make ${queens.length} of ${board.size}.`;
}

export function describeStanding(state: State): string {
  const [supposed] = state.trial;
  const trial =
    supposed === undefined ? '' : ` A trial supposes a queen on ${cellName(state.board, supposed)}.`;
  return `${capitalised(state.mode)}.${trial} ${describeQueens(state)}`;
}

export function describeMove(board: Board, { type, cells, crosses = [] }: Move): string {
  const where = cellsName(board, cells);
  return {
    cross: `crossed out ${where}`,
    clear: `cleared ${where}`,
    queen: `queen on ${where}`,
    miss: `wrong queen on ${where}`,
    suppose: `supposed a queen on ${where}`,
    keep: `kept the trial of ${where}`,
    discard: `discarded the trial, and crossed out ${where}`,
    lay: `brought ${plural(cells.length, 'queen')} and ${plural(crosses.length, 'X', 'Xs')} along`,
    classic: 'changed to Classic',
    relaxed: 'changed to Relaxed',
  }[type];
}

/** What a move has just done. `counts` if it may have changed the queens. */
export function describePlayed(state: State, move: Move, counts: boolean): string {
  const done = describeMove(state.board, move);
  const queens = counts ? ` ${describeQueens(state, move.cells[0])}` : '';
  if (move.type === 'suppose')
    return `Trial: ${done}.${queens} Carry on in pencil, then Keep${keyAside('keep')} or Discard${keyAside('discard')}.`;
  if (move.type === 'lay')
    return `${capitalised(done)}, in Relaxed. Hint${keyAside('hint')} asks the coach from here.`;
  return `${state.trial.length > 0 ? `In pencil: ${done}` : capitalised(done)}.${queens}`;
}

/** What undo and redo say of a move. Neither changes anything about a wrong queen. */
export function describeTravelled(state: State, ledger: Ledger, move: Move): string {
  const done = describeMove(state.board, move);
  if (move.type !== 'miss') return `${done}. ${describeQueens(state)}`;
  const marked = wrongCells(state, ledger).includes(move.cells[0]) ? ', and the cell stays marked' : '';
  return `${done}. The heart stays lost${marked}.`;
}

export function describeFault({ board, trial }: State, ledger: Ledger, { cell, beside }: Miss): string {
  const hearts = heartsLeft(ledger);
  const wrong = `No queen goes on ${cellName(board, cell)}${beside.length > 0 ? ' with those already placed' : ''}.`;
  if (hearts === 0)
    return `${wrong} Ask the coach${keyAside('coach')}, or try again${keyAside('restart')}. Game Over.`;
  return `${wrong} You have ${plural(hearts, 'heart')} left.${trial.length > 0 ? ' The trial goes on without her.' : ''}`;
}

export function describeModeChange(before: State, after: State, ledger: Ledger): string {
  if (after.mode === 'relaxed') return `Relaxed: no hearts, and a coach to ask. ${describeQueens(after)}`;
  const rules = `Classic: ${plural(heartsLeft(ledger), 'heart')}, and ${ledger.hinted ? 'no hint left' : 'one hint'}.`;
  const dropped = isWon(before) ? 0 : queensOf(before).length - queensOf(after).length;
  if (dropped === 0) return `${rules} ${describeQueens(after)}`;
  return `${rules} ${plural(dropped, 'queen', 'queens')} from Relaxed came off, as Classic judges each when placed.`;
}

export const BROUGHT_SOLVED = 'That board was solved already, so its marks were left behind.';

export const REVEALED = 'Revealed. ';

export const PUT_AWAY = 'Hint put away.';

/** A piece of advice, or one step of its argument. */
export function describeAdvice({ sentence, steps }: Advice, step: number, after = ''): string {
  if (step >= 0) return `Step ${step + 1} of ${steps.length}. ${steps[step].sentence}`;
  const explain = steps.length > 0 ? ` Show why${keyAside('explain')} takes ${steps.length} steps.` : '';
  return `${sentence}${explain} ${after}`.trim();
}

export const offerToApply = (): string => `Hint again${keyAside('hint')} applies it.`;

/** The cells of a step that its sentence gives only as "the rest of" something. The eye sees them lit. */
export function listRuledOut(board: Board, { kind, cross, steps }: Advice, step: number): string | undefined {
  if (step >= 0)
    return steps[step].cross.length > 0
      ? `That would rule out ${cellNames(board, steps[step].cross)}.`
      : undefined;
  return ['queen', 'confined', 'group'].includes(kind)
    ? `That rules out ${cellNames(board, cross)}.`
    : undefined;
}

export function resultOf({ mode, board, setup }: State, ledger: Ledger): Result {
  const manner = mode === 'classic' ? `${plural(heartsLeft(ledger), 'heart')} left` : 'Relaxed';
  return {
    score: ledger.seconds,
    summary: `${clockTime(ledger.seconds)}, ${manner}`,
    assisted: ledger.helped,
    perfect: mode === 'classic' && !hasSlipped(ledger) && !ledger.helped,
    size: board.size,
    difficulty: setup.difficulty ?? undefined,
  };
}

export const describeWin = ({ result, isBest }: { result?: Result; isBest: boolean }): string =>
  `Victory! ${result?.summary}.${isBest ? ' A new best!' : ''}`;

export const describeResult = ({ perfect, assisted, summary }: Result): string =>
  `${perfect ? 'A perfect game' : assisted ? 'Solved with help' : 'Solved'}: ${summary}.`;
