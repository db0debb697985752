import type { Travel } from '@parlour/play/ecs';
import { announce, announceRefusal } from '../feedback/announce.ts';

/** Says what an undo or redo did. `describe` gets the move, or null on crossing to another game. */
export function announceTravel<Move>(travel: Travel<Move>, describe: (move: Move | null) => string): void {
  if (travel.ok) announce(describe(travel.move), { sound: 'undo' });
  else announceRefusal(travel.reason);
}
