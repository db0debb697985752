import { capitalised, listOf } from '@parlour/play';
import type { Advice } from '../../ecs/advice.ts';
import { pointOf, type Content } from '../../rules/index.ts';
import { describePoint, warehouseCalled } from './moves.ts';

export function describeAdvice({ island, start }: Content, advice: Advice): string {
  switch (advice.code) {
    case 'guide':
      return advice.step.text;
    case 'no-warehouse':
      return 'Build a warehouse: without one there are no carriers.';
    case 'walled-in':
      return `${capitalised(warehouseCalled(advice.name))} is walled in. Undo, or demolish a building to open a way.`;
    case 'stranded':
      return `No carrier can reach ${advice.name ?? `the plan at ${describePoint(pointOf(island, advice.cell))}`}. Clear a way, or build a warehouse by it.`;
    case 'unmade':
      return `Nothing makes ${advice.good}, and houses need ${advice.need}. Build a ${advice.maker.name}.`;
    case 'short':
      return `Full houses will use ${advice.used} ${advice.need} a minute, and you make ${advice.made} ${advice.good}. Build another ${advice.maker.name}.`;
    case 'build': {
      const [next, ...rest] = advice.order;
      const isAgain = (kind: string, at: number): boolean =>
        advice.order.slice(0, at + 1).some((earlier) => earlier.kind === kind);
      const then = listOf(
        rest.slice(0, 2).map(({ kind }, at) => `${isAgain(kind, at) ? 'another' : 'a'} ${kind}`),
      );
      return `Build or plan a ${next.kind} at ${describePoint(next)}${then && `, and after it ${then}`}.`;
    }
    case 'room':
      return `Your houses have room for ${advice.room} of ${start.goal} people. Build more.`;
    case 'enough':
      return `You have all that you need. More ${advice.good ?? 'time'} would bring people sooner.`;
  }
}
