import { plural, select, t } from '@lingui/core/macro';
import { capitalised, clockTime, leftToRight } from '@parlour/play/words';
import type { World } from 'koota';
import { goodsIn } from '../../ecs/layout.ts';
import type { News } from '../../ecs/messages.ts';
import { Budget, GameClock, Plans, Scenario, Settlement, Stock, Treasury } from '../../ecs/traits.ts';
import { medalFor, secondsAt, type Content } from '../../rules/content.ts';
import type { Trouble } from '../../rules/needs.ts';
import { called, codeOfCalled, describeGoods, MEDALS, named } from '../../words/names.ts';

export const timeAt = (content: Content, tick: number): string => clockTime(secondsAt(content, tick));

export const trendWord = (change = 0): string => [t`falling`, t`steady`, t`rising`][Math.sign(change) + 1];

export const signed = (amount: number): string => leftToRight(`${amount < 0 ? '−' : '+'}${Math.abs(amount)}`);

export function describeStanding(world: World): string {
  const { tax, upkeep } = world.get(Budget)!;
  const { population, goal } = world.get(Settlement)!;
  const { tick, paused } = world.get(GameClock)!;
  const planned = world.get(Plans)!.queue.length;
  const time = timeAt(world.get(Scenario)!, tick);
  return [
    t`${world.get(Treasury)!.gold} gold, ${signed(tax - upkeep)} a minute. ${population} of ${goal} people.`,
    paused ? t`Time ${time}, paused.` : t`Time ${time}.`,
    ...(planned > 0 ? [plural(planned, { one: '# building planned.', other: '# buildings planned.' })] : []),
  ].join(' ');
}

/** How it stands, and its stock. */
export function describeSettlement(world: World): string {
  const { totals, trend } = world.get(Stock)!;
  const line = (good: string): string =>
    t`${capitalised(named(good))} ${totals[good]}, ${trendWord(trend[good])}.`;
  return [describeStanding(world), ...world.get(Scenario)!.goods.map(line)].join(' ');
}

export const PROBLEM_NAMES = {
  starved: t`starved`,
  full: t`full`,
  unreachable: t`unreachable`,
  hungry: t`hungry`,
};

export function describeTrouble({ problem, good }: Trouble): string {
  if (problem === 'unreachable') return PROBLEM_NAMES[problem];
  if (problem === 'hungry') return t`hungry for ${named(good)}`;
  return problem === 'full' ? t`full of ${named(good)}` : t`starved of ${named(good)}`;
}

function describeSnag(building: string, { problem, good }: Trouble): string {
  const [kind, name] = [codeOfCalled(building), called(building)];
  if (problem === 'unreachable') return t`${select(kind, { other: `${name}` })} is unreachable.`;
  if (problem === 'hungry') return t`${select(kind, { other: `${name}` })} is hungry for ${named(good)}.`;
  return problem === 'full'
    ? t`${select(kind, { other: `${name}` })} is full of ${named(good)}.`
    : t`${select(kind, { other: `${name}` })} is starved of ${named(good)}.`;
}

export function describeNews(content: Content, news: News): string {
  switch (news.code) {
    case 'trouble':
      return describeSnag(news.building, news);
    case 'leaving':
      return t`People are leaving ${called(news.building)} for want of ${named(news.good)}.`;
    case 'milestone':
      return t`${news.people} of ${content.start.goal} people have settled.`;
    case 'walled':
      return t`A walled-in carrier climbed home, and dropped ${describeGoods(goodsIn(news.load))}.`;
    case 'debt':
      return t`You are in debt, and bankrupt in ${secondsAt(content, content.clock.graceTicks)} seconds unless tax outgrows upkeep.`;
    case 'won':
      return t`Victory! ${news.people} people in ${clockTime(news.seconds)}, against a par of ${clockTime(content.medals.gold)}: a ${MEDALS[medalFor(content, news.seconds)]}.`;
    case 'lost':
      return t`Game Over. The settlement is bankrupt.`;
  }
}

export const describeRaised = (name: string): string =>
  t`${select(codeOfCalled(name), { other: `${called(name)}` })} has gone up.`;

export const describeRetry = (planned: number): string =>
  planned === 0
    ? t`Back at the start, with nothing planned.`
    : t`Back at the start, with ${plural(planned, { one: '# building', other: '# buildings' })} planned. Move or drop any, then run the clock.`;
