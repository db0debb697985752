import type { Travel } from '@parlour/play/ecs';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { describeLimit, TRAVELLED, type Way } from './words.ts';

/** Says what an undo or redo did. `describe` gets the move, or null on crossing to another game. */
export function announceTravel<Move>(
  way: Way,
  travel: Travel<Move>,
  describe: (move: Move | null) => string,
): void {
  if (!travel.ok) return announceRefusal(describeLimit(way, travel.reason));
  announce(`${TRAVELLED[way]}${travel.move === null ? '.' : ':'} ${describe(travel.move)}`, {
    sound: 'undo',
  });
}
