// The sentences that the library shares with the page: the compass, a win and the coach.
import { plural, select, t } from '@lingui/core/macro';
import { capitalised, COLON, listOf } from '@parlour/play/words';
import type { Advice, Rule, Step, Way } from '../rules/coach/facts.ts';

// oxfmt-ignore
export const COMPASS = [t`north`, t`north-east`, t`east`, t`south-east`, t`south`, t`south-west`, t`west`, t`north-west`];

/** Small counts are spelt out, so that they are not taken for a vane's number. */
const NUMBERS = [t`no`, t`one`, t`two`, t`three`, t`four`, t`five`, t`six`, t`seven`, t`eight`, t`nine`];
const spelt = (count: number): string => NUMBERS[count] ?? String(count);
const bare = (count: number): string => (count === 0 ? t`none` : spelt(count));
const inSteps = (count: number): string => plural(count, { one: 'one step', other: `${spelt(count)} steps` });
const inTurns = (count: number): string => plural(count, { one: 'one turn', other: `${spelt(count)} turns` });
export const inMoves = (count: number): string => plural(count, { one: '# move', other: '# moves' });
export const times = (count: number): string =>
  plural(count, { 1: 'once', 2: 'twice', other: `${spelt(count)} times` });

/** "vane 2", "vanes 1 and 3". */
export function named(...vanes: number[]): string {
  const numbers = listOf(vanes.toSorted((a, b) => a - b).map((vane) => vane + 1));
  return plural(vanes.length, { one: `vane ${numbers}`, other: `vanes ${numbers}` });
}

export const describeShortfall = (steps: number): string =>
  steps === 0 ? t`on the wind` : t`${inSteps(steps)} short`;

export function winLineFor(moves: number, par: number): string {
  const verdict = moves < par ? 'under' : moves > par ? 'over' : 'on';
  return t`All on the wind in ${inMoves(moves)} against a par of ${par}: ${select(verdict, { under: 'under par', over: 'over par', other: 'on par' })}`;
}

export const RULE_NAMES: Record<Rule, string> = {
  lone: t`Lone mover`,
  compare: t`Comparing`,
  parity: t`Odd and even`,
  loop: t`Round the loop`,
  cheaper: t`The cheaper way`,
};

function parityReason({ vane, evidence, turns, unit }: Step & { rule: 'parity' }, short: number[]): string {
  const total = inSteps(evidence.reduce((sum, seen) => sum + short[seen], 0));
  const [odd, even] = {
    1: [t`an odd number`, t`an even number`],
    2: [t`an odd number of twos`, t`an even number of twos`],
    4: [t`an odd number of fours`, t`an even number of fours`],
  }[unit as 1 | 2 | 4];
  const [seen, mover, kind] = [named(...evidence), named(vane), turns > 0 ? odd : even];
  return plural(evidence.length, {
    one: `${seen} is ${total} short, ${kind}. Every mover but ${mover} must give it ${even}, so ${mover} takes ${kind}.`,
    other: `${seen} are ${total} short in all, ${kind}. Every mover but ${mover} must give them ${even}, so ${mover} takes ${kind}.`,
  });
}

function priceReason(guessed: number, ways: Way[]): string {
  const [best, next] = ways.toSorted((a, b) => a.total - b.total);
  const rival =
    ways.length > 2
      ? t`the next best, with ${bare(next.turns)}, takes ${next.total}`
      : t`the other, with ${bare(next.turns)}, takes ${next.total}`;
  const others = next.total === best.total ? t`no other is cheaper` : rival;
  return t`${plural(ways.length, { other: `${spelt(ways.length)} counts` })} for ${named(guessed)} would work. With ${inTurns(best.turns)}, it and the vanes that follow take ${best.total} in all; ${others}.`;
}

/** A step's evidence, without what is to be done about it. */
function reasonFor(step: Step, short: number[]): string {
  const { vane, turns, evidence } = step;
  const [seen, other] = evidence;
  const mover = named(vane);
  switch (step.rule) {
    case 'lone':
      return seen === vane
        ? t`nothing else moves ${mover}, which is ${describeShortfall(short[seen])}.`
        : t`only ${mover} moves ${named(seen)}, which is ${describeShortfall(short[seen])}.`;
    case 'compare': {
      const gap =
        turns === 0 ? t`The two point the same way.` : t`Counting clockwise, it is ${inSteps(turns)} behind.`;
      return seen === vane
        ? t`${mover} has the same movers as ${named(other)}, plus itself. ${gap}`
        : t`${named(seen)} has the same movers as ${named(other)}, plus ${mover}. ${gap}`;
    }
    case 'parity':
      return parityReason(step, short);
    case 'suppose':
      return t`suppose that ${mover} takes ${inTurns(turns)}.`;
    case 'follow':
      return seen === vane
        ? t`then ${mover} must take ${inTurns(turns)}, to leave itself on the wind.`
        : t`then ${mover} must take ${inTurns(turns)}, to leave ${named(seen)} on the wind.`;
    case 'loop': {
      const { miss } = step;
      const verdict =
        turns === 0
          ? t`No other count does.`
          : t`Only a count of ${listOf(step.fits.map(bare), 'or')} closes the loop.`;
      return t`if ${mover} takes no turns, setting ${named(...evidence.slice(0, -1))} leaves ${named(step.closer)} ${plural(miss, { 0: 'on the wind', other: `short by ${spelt(miss)}` })}. ${verdict}`;
    }
    case 'cheaper':
      return priceReason(step.trail[0].vane, step.ways);
    case 'solver': {
      const finish = step.shortest ? 'shortest' : 'best';
      return t`no deduction was found here, so this is the solver’s answer: ${select(finish, { shortest: 'the shortest finish', other: 'the best finish found' })} takes ${plural(step.total, { one: '# more turn', other: '# more turns' })}.`;
    }
  }
}

function argumentFor(step: Step, short: number[]): string {
  const { rule, resting } = step;
  const reason = reasonFor(step, short);
  if (rule === 'suppose' || rule === 'follow' || rule === 'solver') return capitalised(reason);
  return resting.length > 0
    ? t`${RULE_NAMES[rule]}: with ${named(...resting)} done, ${reason}`
    : `${RULE_NAMES[rule]}${COLON}${reason}`;
}

const orderFor = ({ vane, turns }: Step, { isOvershot }: Advice): string =>
  isOvershot
    ? t`Turn vane ${vane + 1} ${times(turns)}, or undo, as it has gone too far.`
    : t`Turn vane ${vane + 1} ${times(turns)}.`;

/** One step of the coach's argument: its evidence, and then what follows. */
export function describeStep(step: Step, advice: Advice): string {
  const argument = argumentFor(step, advice.short);
  if (step.rule === 'suppose' || step.rule === 'follow') return argument;
  if (step.turns > 0) return `${argument} ${orderFor(step, advice)}`;
  const isOnlyEven = step.rule === 'parity' && step.unit < 4;
  return isOnlyEven ? argument : t`${argument} Vane ${step.vane + 1} is done: it needs no turns.`;
}

/** What to do comes first, as a phone may show no more. */
export function describeAdvice(advice: Advice): string {
  const last = advice.steps[advice.steps.length - 1];
  return `${orderFor(last, advice)} ${argumentFor(last, advice.short)}`;
}
