// A town in a link: `<ticks>-<work>-<work>…-z`. A work is a kind's place in the palette or x for a
// demolition, two digits of cell, and the ticks since the last work if any. Numbers are in base 36.
import { isInputError } from '@parlour/play';
import { SCENARIOS } from '../content/scenarios.ts';
import type { Content } from '../rules/content.ts';
import { fault } from '../rules/placement.ts';
import { among, formatScenario } from '../rules/scenario-shape.ts';
import { cellAt, pointOf } from '../rules/terrain.ts';
import { chronicleOf, history, HORIZON, type Attempt, type Chronicle, type Step } from './history.ts';

const BASE = 36;
const END = 'z';
const MOST_WORKS = 1000;
const WORK = /^(?<what>[0-8x])(?<cell>[0-9a-z]{2})(?<wait>[0-9a-z]{0,3})$/;

export function formatTown({ island, kinds }: Content, { works, ticks }: Chronicle): string {
  const entries = works.map(({ tick, work }, at) => {
    const what = work.type === 'place' ? kinds.findIndex(({ name }) => name === work.kind) : 'x';
    const wait = tick - (works[at - 1]?.tick ?? 0);
    return `${what}${cellAt(island, work.x, work.y).toString(BASE).padStart(2, '0')}${wait > 0 ? wait.toString(BASE) : ''}`;
  });
  return [ticks.toString(BASE), ...entries, END].join('-');
}

export interface Town extends Chronicle {
  attempt: Attempt;
}

/** Reads a town, and proves it by building it. */
export function readTown(content: Content, text: string): Town {
  const [length, ...entries] = text.trim().split('-');
  const misfit = fault({ code: 'town-misfit' });
  if (entries.pop() !== END) throw fault({ code: 'town-cut-off' });
  if (!/^[0-9a-z]+$/.test(length)) throw misfit;
  let left = parseInt(length, BASE);
  if (left > HORIZON || entries.length > MOST_WORKS) throw fault({ code: 'town-too-long' });
  const moves: Step[] = [{ ran: 0 }];
  for (const entry of entries) {
    const { what, cell, wait } = WORK.exec(entry)?.groups ?? {};
    if (!what) throw misfit;
    const point = pointOf(content.island, parseInt(cell, BASE));
    const kind = content.kinds[Number(what)]?.name ?? '';
    left -= moves[moves.length - 1].ran = parseInt(wait || '0', BASE);
    moves.push({
      move: what === 'x' ? { type: 'demolish', ...point } : { type: 'place', kind, ...point },
      ran: 0,
    });
  }
  if (left < 0) throw misfit;
  moves[moves.length - 1].ran = left;
  const attempt = { ...history.opening(content).rounds[0], moves, played: moves.length };
  const chronicle = chronicleOf(attempt);
  if (chronicle.works.length < entries.length) throw misfit;
  return { ...chronicle, attempt };
}

/** A named scenario goes by its id, which keeps a town's link short. Those scenarios never change. */
export const townQuery = (attempt: Attempt): Record<string, string> => ({
  board: among(SCENARIOS, attempt.setup)?.id ?? formatScenario(attempt.setup),
  town: formatTown(attempt.setup, chronicleOf(attempt)),
});

let last: { key: string; town: Town } | undefined;

/** Proving a town means playing it, so the last is remembered between opening a link and showing it. */
export function townIn(content: Content, text: string | null): Town | undefined {
  if (text === null) return undefined;
  const key = text + formatScenario(content);
  if (last?.key !== key) last = { key, town: readTown(content, text) };
  return last.town;
}

/** The town of the link in play. For a moment after going to another island, the address is still the old one's. */
export function townOn(content: Content, text: string | null): Town | undefined {
  try {
    return townIn(content, text);
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
