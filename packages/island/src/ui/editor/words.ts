import { plural, t } from '@lingui/core/macro';
import { capitalised, clockTime, FULL_STOP, leftToRight, listOf } from '@parlour/play/words';
import type { BoardSection } from '@parlour/ui';
import type { Verdict } from '@parlour/ui/editor';
import type { Content } from '../../rules/content.ts';
import { timed, type Edit, type EditRefusal } from '../../rules/design.ts';
import { landOf } from '../../rules/planner/land.ts';
import { hasRoom, type Plan } from '../../rules/planner/plan.ts';
import { pointOf, TERRAIN_BY_SIGN, terrainAt } from '../../rules/terrain.ts';
import { describeObstacle } from '../../words/faults.ts';
import { describeGoods, describePoint, named, TERRAINS } from '../../words/names.ts';
import { hasGround } from './boards.tsx';

/** `seconds` is a time that wins: the plan's, or without one the author's own. */
export interface Finding {
  plan: Plan | null;
  seconds?: number;
}

export const GOAL = t`Drag across the sea to raise some land, then add trees and a warehouse.`;

export const landName = (sign: string): string => TERRAINS[TERRAIN_BY_SIGN[sign]];

export const glance = (content: Content): Verdict | undefined =>
  hasGround(content) ? undefined : { title: t`Open sea`, detail: GOAL, isUnplayable: true };

/** The planner proves nothing by failing, so this only says what might help. */
function suggestionFor(content: Content): string {
  const land = landOf(content);
  const homeless = land.models.find(({ fits }) => !fits.includes(true))?.kind;
  if (homeless?.beside) return t`${named(homeless.name)} needs ground beside ${TERRAINS[homeless.beside]}.`;
  if (!hasRoom(land))
    return t`Houses on all this ground would not hold the goal. Add land, or lower the goal.`;
  return t`Try more land or gold, or a lower goal. Your own win would prove it too.`;
}

export function verdict(content: Content, { plan, seconds }: Finding): Verdict {
  if (seconds === undefined)
    return {
      title: t`No plan found`,
      detail: suggestionFor(content),
      warning: t`Nobody is known to have won this island.`,
    };
  const { medals } = timed(content, seconds);
  const [time, gold, silver] = [seconds, medals.gold, medals.silver].map(clockTime);
  const order = plan?.order.map((lot) => t`${named(lot.kind)} at ${describePoint(lot)}`) ?? [];
  return {
    title: t`Winnable`,
    detail: plan
      ? t`The planner wins in ${time}. Gold medal by ${gold}, silver by ${silver}.`
      : t`You won it in ${time}. Gold medal by ${gold}, silver by ${silver}.`,
    isSound: true,
    answer: order.length > 0 ? t`Build in this order: ${order.join('; ')}.` : undefined,
  };
}

export function describeDraft({ island, start: { gold, goal, stock } }: Content): string {
  const size = leftToRight(`${island.width}×${island.height}`);
  return stock
    ? t`${size}. Settle ${goal} people from ${gold} gold, with ${describeGoods(stock)} in each warehouse.`
    : t`${size}. Settle ${goal} people from ${gold} gold.`;
}

export function describeEdit({ island }: Content, edit: Edit): string {
  if ('terms' in edit) return t`change of stock, goal, buildings or size.`;
  const place = describePoint(pointOf(island, 'cell' in edit ? edit.cell : edit.cells[0]));
  if ('kind' in edit)
    return edit.kind === null ? t`demolition at ${place}.` : t`${named(edit.kind)} at ${place}.`;
  const land = landName(edit.land);
  return edit.cells.length === 1
    ? t`${land} at ${place}.`
    : plural(edit.cells.length, { other: `${land} on # plots.` });
}

export function describeRefusal(refusal: EditRefusal): string {
  switch (refusal.code) {
    case 'unchanged':
      return t`That changes nothing.`;
    case 'unsound':
      return t`That does not fit this island.`;
    default:
      return t`It cannot go there: ${describeObstacle(refusal)}.`;
  }
}

/** What is on a plot: a building's kind, or else the land. */
export function plotName({ island, start }: Content, x: number, y: number): string {
  const building = start.buildings.find((lot) => lot.x === x && lot.y === y);
  return building ? named(building.kind) : TERRAINS[terrainAt(island, x, y)];
}

/** Plots that are alike and side by side are told together. */
export function describeRow(content: Content, y: number): string {
  const names = Array.from({ length: content.island.width }, (_, x) => plotName(content, x, y));
  const runs = names.flatMap((name, from) => {
    if (name === names[from - 1]) return [];
    const to = [...names, ''].findIndex((other, x) => x > from && other !== name) - 1;
    return from === to ? t`${name} at ${from}` : t`${name} from ${from} to ${to}`;
  });
  return `${capitalised(listOf(runs))}${FULL_STOP}`;
}

export const boardText = (content: Content): BoardSection[] => [
  { heading: t`Goal`, text: describeDraft(content) },
  ...Array.from({ length: content.island.height }, (_, y) => ({
    heading: t`Row ${y}`,
    text: describeRow(content, y),
  })),
];
