import { almanacOf } from './almanac.ts';
import { coversOf } from './covers.ts';
import { progressOf } from './progress.ts';

/** Whether the player has a result in this game or has made a move. A puzzle that was only opened does not count. */
export const hasPlayed = (game: string): boolean =>
  Object.keys({ ...progressOf(game).read(), ...almanacOf(game).read() }).length > 0 ||
  coversOf(game).some(({ status }) => status !== 'fresh');
