// A win as it was played. Its waits and demolitions matter, and a plan has no place for them.
import * as v from 'valibot';
import { secondsAt, type Content } from '../rules/content.ts';
import { fault } from '../rules/placement.ts';
import { chronicleOf, history, HORIZON } from './history.ts';

const MOST_STEPS = 2000;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const point = { x: whole, y: whole };
const placement = { kind: v.string(), ...point };

const Move = v.variant('type', [
  v.object({ type: v.literal('place'), ...placement }),
  v.object({ type: v.picklist(['demolish', 'drop']), ...point }),
  v.object({ type: v.literal('plan'), plans: v.array(v.object(placement)) }),
  v.object({ type: v.literal('shift'), from: v.object(point), to: v.object(point) }),
]);

const Steps = v.pipe(v.array(v.object({ move: v.optional(Move), ran: whole })), v.maxLength(MOST_STEPS));

export const isPlayed = (claimed: unknown): boolean =>
  Array.isArray(claimed) && claimed[0]?.ran !== undefined;

/** Plays the steps again, and gives the game time of their win. */
export function secondsToWin(content: Content, moves: unknown): number {
  if (!v.is(Steps, moves) || moves.reduce((sum, { ran }) => sum + ran, 0) > HORIZON)
    throw fault({ code: 'malformed-solution' });
  const { status, ticks } = chronicleOf({
    ...history.opening(content).rounds[0],
    moves,
    played: moves.length,
  });
  if (status !== 'won') throw fault({ code: 'not-won' });
  return secondsAt(content, ticks);
}
