// The history as a program sees it: a snapshot, and the edits made since the clock last ran.
import type { World } from 'koota';
import { history, type Attempt, type Attempts, type Step } from './history.ts';
import { whyNot, type Edit } from './moves.ts';
import { keep, snapshot, worded, type Snapshot } from './snapshot.ts';

/** The island as the clock last left it, and what has been done and undone since. */
export interface Save {
  base: Snapshot;
  done: Edit[];
  undone: Edit[];
}

function editOf(step?: Step): Edit | undefined {
  const move = step?.ran === 0 ? step.move : undefined;
  return move?.type === 'place' || move?.type === 'demolish' || move?.type === 'begin' ? move : undefined;
}

/** The edits in a row from the first of these steps. */
function editsFrom(steps: Step[]): Edit[] {
  const end = steps.findIndex((step) => !editOf(step));
  return (end < 0 ? steps : steps.slice(0, end)).map((step) => editOf(step)!);
}

function roundIn(world: World): Attempt {
  const { rounds, current } = history.actions(world).timeline();
  return rounds[current];
}

export function saveOf(world: World): Save {
  const { moves, played } = roundIn(world);
  const done = editsFrom(moves.slice(0, played).toReversed()).toReversed();
  return {
    base: done.length > 0 ? worded(history.actions(world).before(played - done.length)) : snapshot(world),
    done,
    undone: editsFrom(moves.slice(played)).toReversed(),
  };
}

export function load(world: World, { base, done, undone }: Save): void {
  const actions = history.actions(world);
  const opening = { ...history.opening(base.content).rounds[0], base };
  actions.forget();
  actions.load({ rounds: [opening], current: 0 });
  for (const edit of done) actions.play(edit);
  const round = actions.round();
  const moves = [...round.moves, ...undone.toReversed().map((move) => ({ move, ran: 0 }))];
  actions.load({ rounds: [{ ...round, moves }], current: 0 });
}

export function undo(world: World): Edit | undefined {
  const { moves, played } = roundIn(world);
  const edit = editOf(moves[played - 1]);
  if (edit) history.actions(world).undo();
  return edit;
}

export function redo(world: World): Edit | undefined {
  const { moves, played } = roundIn(world);
  const edit = editOf(moves[played]);
  return edit && !whyNot(world, edit) && history.actions(world).redo().ok ? edit : undefined;
}

/** A save as attempts: each `begin` starts another, perhaps on another island. */
export function attemptsIn({ base, done, undone }: Save): Attempts {
  const rounds = history.opening(base.content).rounds;
  if (base.tick > 0) rounds[0].base = keep(base);
  let current = 0;
  for (const [at, edit] of [...done, ...undone.toReversed()].entries()) {
    const round = rounds[rounds.length - 1];
    if (edit.type === 'begin') rounds.push(...history.opening(edit.content ?? round.setup).rounds);
    else round.moves.push({ move: edit, ran: 0 });
    if (at >= done.length) continue;
    current = rounds.length - 1;
    rounds[current].played = rounds[current].moves.length;
  }
  return { rounds, current };
}
