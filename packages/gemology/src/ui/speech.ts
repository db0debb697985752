import { listOf, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import type { Ledger, Table } from '../ecs/history.ts';
import {
  describeMove,
  describeScarcity,
  gemsOf,
  MAX_SWAPS,
  statusOf,
  type Account,
  type Board,
  type State,
} from '../rules/index.ts';

/** "6 gems and 2 swaps left." The designer's own solve has no allowance worth counting down. */
export function describeStanding({ board, allowance, used }: State): string {
  const gems = plural(gemsOf(board).length, 'gem');
  return allowance === MAX_SWAPS ? `${gems} left.` : `${gems} and ${plural(allowance - used, 'swap')} left.`;
}

/** One sentence for the move, and another only when it has won or lost the table. */
export function describeOutcome(before: Board, account: Account, state: State): string {
  const sentence = describeMove(account);
  const status = statusOf(state);
  if (status === 'cleared') return `${sentence} Table cleared in ${plural(state.used, 'swap')}.`;
  if (status === 'out-of-swaps') return `${sentence} Out of swaps: undo or reset.`;
  const scarcity = describeScarcity(state.board);
  if (scarcity && scarcity !== describeScarcity(before)) return `${sentence} ${scarcity}`;
  if (state.allowance === MAX_SWAPS) return sentence;
  return sentence.replace(/\.$/, `, with ${plural(state.allowance - state.used, 'swap')} to go.`);
}

/** "a hint and a lift", or nothing for a game played unaided. */
export const describeHelp = ({ hinted, lifted }: Ledger): string =>
  listOf([...(hinted ? ['a hint'] : []), ...(lifted ? ['a lift'] : [])]);

export function resultOf(table: Table, used: number, ledger: Ledger): Result {
  const assisted = ledger.hinted || ledger.lifted;
  return {
    score: used,
    summary: `${used} of ${plural(table.swaps, 'swap')}`,
    assisted,
    perfect: !assisted && used <= (table.solution?.length ?? 0),
  };
}
