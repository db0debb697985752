import { cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal, chordLabel, remapped, settings, sharedKeymap } from '@parlour/ui';
import { Coaching } from '../../ecs/traits.ts';
import type { Solution } from '../../rules/board.ts';
import type { Advice } from '../../rules/coach/advice.ts';
import { queenCells } from '../../rules/geometry.ts';
import { isAttacked } from '../../rules/play/clashes.ts';
import { cellsMarked, fitAtSight, queensOf, type Move } from '../../rules/play/game.ts';
import { consult, type Desk } from './desk.ts';
import { keymap } from './keys.ts';
import { playAloud } from './marking.ts';
import { preferences } from './preferences.ts';

/** Classic's one hint: the queen of the cursor's region, or if she is placed, the first still missing. */
function revealQueen(desk: Desk): void | Promise<void> {
  const { actions } = desk;
  if (actions.ledger().hinted) return announceRefusal('You have had this game’s hint. Relaxed has a coach.');
  const state = actions.state();
  const { regions } = state.board;
  const placed = queensOf(state);
  const { cursor, setCursor } = cursorActions(desk.world);

  function reveal(solution: Solution | null): void {
    const missing = queenCells(solution ?? []).filter((cell) => !placed.includes(cell));
    const cell = missing.find((other) => regions[other] === regions[cursor()]) ?? missing.at(0);
    if (cell === undefined) return announceRefusal('No solution holds the queens on this board.');
    actions.amend({ hinted: true, helped: true });
    setCursor(cell);
    playAloud(desk, { type: 'queen', cells: [cell] }, 'Revealed. ');
  }

  if (fitAtSight(state, placed)) return reveal(state.setup.solution);
  return consult(
    desk,
    (solver) => solver.solutionWith(state.board, placed),
    reveal,
    () => hint(desk),
  );
}

/** " (H)": the key that a command has now, to follow its name in a sentence. */
function keyAside(id: string): string {
  const bindings = [keymap, sharedKeymap].flatMap((map) => remapped(map, settings.read().keys));
  const chord = bindings.find((binding) => binding.id === id)?.keys[0];
  return chord ? ` (${chordLabel(chord)})` : '';
}

function moveFor({ remove, place, cross }: Advice): Move {
  if (remove !== null) return { type: 'clear', cells: [remove] };
  return place === null ? { type: 'cross', cells: cross } : { type: 'queen', cells: [place] };
}

/** Shows a piece of advice, or one step of its argument, and takes the cursor to what it is about. */
function present({ world, actions }: Desk, advice: Advice, step = -1): void {
  const { steps } = advice;
  const shown = steps[step] ?? advice;
  actions.showAdvice(advice, step);
  cursorActions(world).setCursor(advice.remove ?? shown.place ?? shown.cross[0] ?? shown.evidence[0]);
  const apply = `Hint again${keyAside('hint')} applies it.`;
  const explain = steps.length > 0 ? ` Show why${keyAside('explain')} takes ${steps.length} steps.` : '';
  const told =
    step < 0
      ? `${advice.sentence}${explain} ${apply}`
      : `Step ${step + 1} of ${steps.length}. ${shown.sentence}`;
  announce(told, { sound: 'hint' });
}

function coach(desk: Desk): void | Promise<void> {
  const shown = need(desk.world, Coaching).advice;
  if (shown) return playAloud(desk, moveFor(shown));
  const state = desk.actions.state();
  const queens = queensOf(state);
  const { autoCross } = preferences.read();
  const ruledOut = cellsMarked(state, 'empty').filter(
    (cell) => autoCross && isAttacked(state.board, queens, cell),
  );
  const marks = { queens, crosses: [...cellsMarked(state, 'cross'), ...ruledOut] };

  function offer(advice: Advice): void {
    desk.actions.amend({ helped: true });
    present(desk, advice);
  }

  return consult(
    desk,
    (solver) => solver.advise(state.board, marks),
    offer,
    () => hint(desk),
  );
}

export function hint(desk: Desk): void | Promise<void> {
  const reason = desk.actions.bar();
  if (reason) return announceRefusal(reason);
  return desk.actions.round().setup.mode === 'classic' ? revealQueen(desk) : coach(desk);
}

/** Goes on through a contradiction, and from its last step round to its conclusion. */
export function explain(desk: Desk): void {
  const { advice, step } = need(desk.world, Coaching);
  if (advice) present(desk, advice, step + 1 < advice.steps.length ? step + 1 : -1);
  else announceRefusal('The coach has nothing on show. Ask for a hint in Relaxed.');
}

export function dismiss({ world, actions }: Desk): void {
  if (!need(world, Coaching).advice) return;
  actions.showAdvice(null);
  announce('Hint put away.');
}
