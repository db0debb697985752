import { capitalised, clockTime } from '@parlour/play';
import type { Step } from '../ecs/history.ts';
import type { Refusal } from '../ecs/moves.ts';
import { describeObstacle, needGold, type Content } from '../rules/index.ts';

export const GAME_OVER = 'The game is over';

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'over':
      return GAME_OVER;
    case 'gold':
      return needGold(refusal.cost);
    case 'nothing-built':
      return 'Nothing to demolish here';
    case 'nothing-planned':
      return 'Nothing is planned here';
    case 'nothing-chosen':
      return 'Choose a building first';
    case 'planned':
      return `A ${refusal.kind} is planned here`;
    default:
      return capitalised(describeObstacle(refusal));
  }
}

export const describeIsland = ({ island, start, medals }: Content): string =>
  `${island.width}×${island.height}, ${start.goal} people, par ${clockTime(medals.gold)}`;

export function describeStep({ move }: Step): string {
  if (move?.type === 'place') return `the ${move.kind} at ${move.x},${move.y}.`;
  return move?.type === 'demolish' ? `demolishing at ${move.x},${move.y}.` : 'the wait.';
}
