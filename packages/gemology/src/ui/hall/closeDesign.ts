import { useStore } from '@parlour/ui';
import { canonicalBoard } from '../../rules/index.ts';
import { discard, inTurn, post, tableSubject } from './outbox.ts';
import { changePlayer, refreshPlayer } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { outbox } from './records.ts';

/** Never rejects: while the hall is away, the request waits in the outbox. */
export function closeDesign(designId: string): Promise<void> {
  changePlayer(({ opened }) => ({
    opened: Object.fromEntries(Object.entries(opened).filter(([, id]) => id !== designId)),
  }));
  return post({ type: 'close', designId });
}

/** The id under which the player has this table open in the hall. */
export function useOpenDesignId(board: string): string | undefined {
  return useStore(playerRecord)?.opened[canonicalBoard(board)];
}

/** Whether the player has this table open in the hall, or waiting to be sent there. */
export function isInHall(board: string, player = playerRecord.read(), parcels = outbox.read()): boolean {
  const isOpen = player?.opened[canonicalBoard(board)] !== undefined;
  return isOpen || parcels.some(({ subject, isRefused }) => subject === tableSubject(board) && !isRefused);
}

export function useIsInHall(board: string): boolean {
  return isInHall(board, useStore(playerRecord), useStore(outbox));
}

/** Takes the table back, whether it is open, waiting or on its way. */
export async function withdrawTable(board: string): Promise<void> {
  const wasPosted = outbox.read().some(({ subject }) => subject === tableSubject(board));
  discard(tableSubject(board));
  // A try that seemed to fail may have arrived all the same.
  if (wasPosted) await inTurn(refreshPlayer).catch(() => {});
  const id = playerRecord.read()?.opened[canonicalBoard(board)];
  if (id) await closeDesign(id);
}
