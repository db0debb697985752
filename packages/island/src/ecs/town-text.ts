// A town in a link: `<ticks>-<work>-<work>…-z`. A work is a kind's place in the palette or x for a
// demolition, two digits of cell, and the ticks since the last work if any. Numbers are in base 36.
// What is only planned comes last, each as p, a kind and a cell.

import { TOWN_BOARDS } from '../content/scenarios.ts';
import type { Content, Placement } from '../rules/content.ts';
import { fault } from '../rules/placement.ts';
import { among, formatScenario } from '../rules/scenario-shape.ts';
import { cellAt, pointOf, type Point } from '../rules/terrain.ts';
import { chronicleOf, history, HORIZON, type Attempt, type Chronicle, type Step } from './history.ts';

const BASE = 36;
const END = 'z';
const MOST_WORKS = 1000;
const PLAN = /^p(?<what>[0-8])(?<cell>[0-9a-z]{2})$/;
const WORK = /^(?<what>[0-8x])(?<cell>[0-9a-z]{2})(?<wait>[0-9a-z]{0,3})$/;

export function formatTown({ island, kinds }: Content, { works, ticks, plans, status }: Chronicle): string {
  const placeOf = ({ x, y }: Point): string => cellAt(island, x, y).toString(BASE).padStart(2, '0');
  const numberOf = (kind: string): number => kinds.findIndex(({ name }) => name === kind);
  const entries = works.map(({ tick, work }, at) => {
    const wait = tick - (works[at - 1]?.tick ?? 0);
    return `${work.type === 'place' ? numberOf(work.kind) : 'x'}${placeOf(work)}${wait > 0 ? wait.toString(BASE) : ''}`;
  });
  // Once a game is over, nothing more can be planned.
  const planned = (status === 'ongoing' ? plans : []).map(
    (plan) => `p${numberOf(plan.kind)}${placeOf(plan)}`,
  );
  return [ticks.toString(BASE), ...entries, ...planned, END].join('-');
}

export interface Town extends Chronicle {
  attempt: Attempt;
}

/** The attempt that a town's text tells of, which may not be one that can be built. */
export function attemptIn(content: Content, text: string): Attempt {
  const [length, ...entries] = text.trim().split('-');
  const misfit = fault({ code: 'town-misfit' });
  if (entries.pop() !== END) throw fault({ code: 'town-cut-off' });
  if (!/^[0-9a-z]+$/.test(length)) throw misfit;
  let left = parseInt(length, BASE);
  if (left > HORIZON || entries.length > MOST_WORKS) throw fault({ code: 'town-too-long' });
  const moves: Step[] = [{ ran: 0 }];
  const plans: Placement[] = [];
  for (const entry of entries) {
    const { what, cell, wait } = (WORK.exec(entry) ?? PLAN.exec(entry))?.groups ?? {};
    if (!what) throw misfit;
    const point = pointOf(content.island, parseInt(cell, BASE));
    const kind = content.kinds[Number(what)]?.name ?? '';
    if (wait === undefined) {
      plans.push({ kind, ...point });
      continue;
    }
    left -= moves[moves.length - 1].ran = parseInt(wait || '0', BASE);
    moves.push({
      move: what === 'x' ? { type: 'demolish', ...point } : { type: 'place', kind, ...point },
      ran: 0,
    });
  }
  if (left < 0) throw misfit;
  moves[moves.length - 1].ran = left;
  if (plans.length > 0) moves.push({ move: { type: 'plan', plans }, ran: 0 });
  return { ...history.opening(content).rounds[0], moves, played: moves.length };
}

/** Reads a town, and proves it by building it. */
export function readTown(content: Content, text: string): Town {
  const attempt = attemptIn(content, text);
  const chronicle = chronicleOf(attempt);
  if (formatTown(content, chronicle).split('-').length < text.split('-').length)
    throw fault({ code: 'town-misfit' });
  return { ...chronicle, attempt };
}

export const townQuery = (content: Content, chronicle: Chronicle): Record<string, string> => ({
  board: [...TOWN_BOARDS].find(([, named]) => among([named], content))?.[0] ?? formatScenario(content),
  town: formatTown(content, chronicle),
});
