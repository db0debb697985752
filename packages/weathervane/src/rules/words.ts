import { capitalised, listOf, plural } from '@parlour/play';
import type { Advice, Rule, Step, Way } from './coach/facts.ts';
import type { Refusal } from './level.ts';

// The sentences that the library and the command share with the page. The page's own are in ui/words.ts.

export const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Small counts are spelt out, so that they are not taken for a vane's number. */
const counted = (count: number, thing: string): string =>
  `${NUMBERS[count] ?? count} ${thing}${count === 1 ? '' : 's'}`;

const bare = (count: number): string => (count === 0 ? 'none' : NUMBERS[count]);

export const times = (count: number): string => ['once', 'twice'][count - 1] ?? counted(count, 'time');

/** "vane 2", "vanes 1 and 3". */
export const named = (...vanes: number[]): string =>
  `${vanes.length === 1 ? 'vane' : 'vanes'} ${listOf(vanes.toSorted((a, b) => a - b).map((vane) => vane + 1))}`;

export const describeShortfall = (steps: number): string =>
  steps === 0 ? 'on the wind' : `${counted(steps, 'step')} short`;

export function winLineFor(moves: number, par: number): string {
  const verdict = moves < par ? 'under par' : moves > par ? 'over par' : 'on par';
  return `All on the wind in ${plural(moves, 'move')} against a par of ${par}: ${verdict}`;
}

export function describeRefusal(refusal: Refusal): string {
  if (refusal.code === 'won') return 'The game is over: every vane is on the wind.';
  if (refusal.code === 'pinned')
    return `${capitalised(named(refusal.vane))} is pinned. Only its links can move it.`;
  return `There is no such vane: give a whole number from 0 to ${refusal.count - 1}.`;
}

export const villageName = (difficulty: string, size: number): string =>
  `${capitalised(difficulty)} village of ${size}`;

export const RULE_NAMES: Record<Rule, string> = {
  lone: 'Lone mover',
  compare: 'Comparing',
  parity: 'Odd and even',
  loop: 'Round the loop',
  cheaper: 'The cheaper way',
};

function parityReason({ vane, evidence, turns, unit }: Step & { rule: 'parity' }, short: number[]): string {
  const total = evidence.reduce((sum, seen) => sum + short[seen], 0);
  const kind = turns > 0 ? 'odd' : 'even';
  const lots = unit === 1 ? '' : ` of ${NUMBERS[unit]}s`;
  const isOne = evidence.length === 1;
  return [
    `${named(...evidence)} ${isOne ? 'is' : 'are'} ${counted(total, 'step')} short${isOne ? '' : ' in all'}, an ${kind} number${lots}.`,
    `Every mover but ${named(vane)} must give ${isOne ? 'it' : 'them'} an even number${lots},`,
    `so ${named(vane)} takes an ${kind} number${lots}.`,
  ].join(' ');
}

function priceReason(guessed: number, ways: Way[]): string {
  const [best, next] = ways.toSorted((a, b) => a.total - b.total);
  const others =
    next.total === best.total
      ? 'no other is cheaper'
      : `${ways.length > 2 ? 'the next best' : 'the other'}, with ${bare(next.turns)}, takes ${next.total}`;
  return `${counted(ways.length, 'count')} for ${named(guessed)} would work. With ${counted(best.turns, 'turn')}, it and the vanes that follow take ${best.total} in all; ${others}.`;
}

/** A step's evidence, without what is to be done about it. */
function reasonFor(step: Step, short: number[]): string {
  const { vane, turns, evidence } = step;
  const [seen, other] = evidence;
  switch (step.rule) {
    case 'lone':
      return `${seen === vane ? 'nothing else' : `only ${named(vane)}`} moves ${named(seen)}, which is ${describeShortfall(short[seen])}.`;
    case 'compare': {
      const extra = seen === vane ? 'itself' : named(vane);
      const gap =
        turns === 0
          ? 'The two point the same way.'
          : `Counting clockwise, it is ${counted(turns, 'step')} behind.`;
      return `${named(seen)} has the same movers as ${named(other)}, plus ${extra}. ${gap}`;
    }
    case 'parity':
      return parityReason(step, short);
    case 'suppose':
      return `suppose that ${named(vane)} takes ${counted(turns, 'turn')}.`;
    case 'follow':
      return `then ${named(vane)} must take ${counted(turns, 'turn')}, to leave ${seen === vane ? 'itself' : named(seen)} on the wind.`;
    case 'loop': {
      const fits = step.fits.map(bare);
      const close = `if ${named(vane)} takes no turns, setting ${named(...evidence.slice(0, -1))} leaves ${named(step.closer)} ${step.miss > 0 ? `short by ${bare(step.miss)}` : 'on the wind'}.`;
      return `${close} ${turns === 0 ? 'No other count does.' : `Only a count of ${listOf(fits, 'or')} closes the loop.`}`;
    }
    case 'cheaper':
      return priceReason(step.trail[0].vane, step.ways);
    case 'solver':
      return `the coach has no deduction here, so this is the solver’s answer: ${step.shortest ? 'the shortest finish' : 'the best finish found'} takes ${plural(step.total, 'more turn')}.`;
  }
}

function argumentFor(step: Step, short: number[]): string {
  const { rule, resting } = step;
  if (rule === 'suppose' || rule === 'follow' || rule === 'solver')
    return capitalised(reasonFor(step, short));
  return `${RULE_NAMES[rule]}: ${resting.length > 0 ? `with ${named(...resting)} done, ` : ''}${reasonFor(step, short)}`;
}

const orderFor = ({ vane, turns }: Step, { isOvershot }: Advice): string =>
  `Turn ${named(vane)} ${times(turns)}${isOvershot ? ', or undo, as it has gone too far' : ''}.`;

/** One step of the coach's argument: its evidence, and then what follows. */
export function describeStep(step: Step, advice: Advice): string {
  const argument = argumentFor(step, advice.short);
  if (step.rule === 'suppose' || step.rule === 'follow') return argument;
  if (step.turns > 0) return `${argument} ${orderFor(step, advice)}`;
  const isOnlyEven = step.rule === 'parity' && step.unit < 4;
  return isOnlyEven ? argument : `${argument} ${capitalised(named(step.vane))} is done: it needs no turns.`;
}

/** What to do comes first, as a phone may show no more. */
export function describeAdvice(advice: Advice): string {
  const last = advice.steps[advice.steps.length - 1];
  return `${orderFor(last, advice)} ${argumentFor(last, advice.short)}`;
}
