import { listOf, plural } from '@parlour/play';
import type { Bottleneck, Cause } from '../../ecs/bottleneck.ts';
import type { Work } from '../../ecs/moves.ts';
import type { Content } from '../../rules/index.ts';
import { timeAt } from './game.ts';
import { describePoint } from './moves.ts';

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

function describeCause(cause: Cause): string {
  switch (cause.code) {
    case 'unmade':
      return `nothing made ${cause.good}`;
    case 'unreachable':
      return `no carrier could reach ${cause.name}`;
    case 'far':
      return `${cause.name} is ${plural(cause.steps, 'step')} from its warehouse`;
    case 'carriers':
      return `the carriers of ${cause.name} were out ${percent(cause.share)} of the time`;
    case 'flat-out':
      return `${listOf(cause.names)} hardly stopped, so more ${cause.good} would have helped`;
  }
}

export function describeBottleneck(content: Content, bottleneck?: Bottleneck): string {
  if (!bottleneck) return 'Nothing has held the houses up.';
  const { good, ticks, cause } = bottleneck;
  const time = timeAt(content, ticks);
  if (good === null)
    return `For ${time} there was no room for anyone to move in; more houses, sooner, would have helped.`;
  return `Houses waited for ${good || 'a carrier'} for ${time}${cause ? `; ${describeCause(cause)}` : ''}.`;
}

export const describeWork = (work: Work): string =>
  `${work.type === 'place' ? work.kind : 'Demolition'} at ${describePoint(work)}`;

export const describeMoment = (
  content: Content,
  at: { tick: number; population: number; gold: number },
): string => `${timeAt(content, at.tick)}, ${plural(at.population, 'person', 'people')}, ${at.gold} gold`;
