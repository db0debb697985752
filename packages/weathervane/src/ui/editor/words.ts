import { plural, t } from '@lingui/core/macro';
import { capitalised, listOf, nameOption } from '@parlour/play/words';
import type { Verdict } from '@parlour/ui/editor';
import type { Tool } from '../../ecs/drafting.ts';
import type { Edit, EditRefusal } from '../../rules/design/edits.ts';
import type { Finding } from '../../rules/design/examine.ts';
import { MAX_VANES, moversOf, timesTurned, type Board } from '../../rules/level.ts';
import { COMPASS, named, times } from '../../words/rules.ts';

export const TOOL_NAMES: Record<Tool, string> = {
  turn: t`Turn`,
  link: t`Link`,
  pin: t`Pin`,
  remove: t`Remove`,
};

export const TOOL_USES: Record<Tool, string> = {
  turn: t`Choose a vane to turn its start a step.`,
  link: t`Choose a vane, and then one for it to drag. The same again unlinks them.`,
  pin: t`Choose a vane to pin or unpin it.`,
  remove: t`Choose a vane to remove it.`,
};

export const REFUSALS: Record<EditRefusal, string> = {
  'most-vanes': t`A village has at most ${MAX_VANES} vanes.`,
  'last-vane': t`A village needs at least one vane.`,
  'self-link': t`A vane turns itself already. Link it to another.`,
  'no-such-edit': t`That does not fit this village.`,
  unchanged: t`That changes nothing.`,
};

export function describeEdit(edit: Edit): string {
  if ('added' in edit) return t`vane ${edit.added + 1} is added.`;
  if ('removed' in edit) return t`vane ${edit.removed + 1} is removed.`;
  if ('target' in edit) return t`the wind is ${COMPASS[edit.target]}.`;
  if ('start' in edit) return t`the vanes take a start that can be solved.`;
  if ('direction' in edit) return t`vane ${edit.vane + 1} starts ${COMPASS[edit.direction]}.`;
  if ('isPinned' in edit)
    return edit.isPinned ? t`vane ${edit.vane + 1} is pinned.` : t`vane ${edit.vane + 1} is unpinned.`;
  const [from, to] = [edit.from + 1, edit.to + 1];
  return edit.isLinked ? t`vane ${from} drags vane ${to}.` : t`vane ${from} no longer drags vane ${to}.`;
}

export const describeDraft = ({ start, target }: Board): string =>
  t`${plural(start.length, { one: '# vane', other: '# vanes' })}, wind ${COMPASS[target]}.`;

export const GOAL = t`Turn some vanes off the wind, and drag from one to another to link them.`;

export const glance = ({ start, target }: Board): Verdict | undefined =>
  start.every((direction) => direction === target)
    ? { title: t`A calm village`, detail: GOAL, isUnplayable: true }
    : undefined;

function describeClash(board: Board, clash: number[]): string {
  const vanes = capitalised(named(...clash));
  if (clash.length === 1) return t`${vanes} is off the wind and pinned, and no other vane moves it.`;
  return clash.length === 2 && String(moversOf(board, clash[0])) === String(moversOf(board, clash[1]))
    ? t`${vanes} always move together, but point different ways.`
    : t`${vanes} are so linked that they are never all on the wind at once.`;
}

export function verdict(board: Board, finding: Finding): Verdict {
  if (!finding.turns)
    return { title: t`No solution`, detail: describeClash(board, finding.clash), isUnplayable: true };
  const { turns, shortest, par, difficulty } = finding;
  const moves = plural(turns.length, { one: '# move', other: '# moves' });
  const length = shortest
    ? t`Par ${par}; the fewest is ${moves}.`
    : t`Par ${par}; it can be done in ${moves}.`;
  const grade = difficulty
    ? t`Difficulty: ${capitalised(nameOption(difficulty))}.`
    : t`It is beyond the hints.`;
  const each = [...new Set(turns)]
    .sort((a, b) => a - b)
    .map((vane) => t`vane ${vane + 1} ${times(timesTurned(turns, vane))}`);
  return {
    title: t`Solvable`,
    detail: `${length} ${grade}`,
    isSound: true,
    answer: t`Turn ${listOf(each)}.`,
  };
}

export function describeMending(before: Board, start: number[]): string {
  const moved = start.flatMap((way, vane) =>
    way === before.start[vane] ? [] : t`vane ${vane + 1} starts ${COMPASS[way]}`,
  );
  return t`Now ${listOf(moved)}.`;
}
