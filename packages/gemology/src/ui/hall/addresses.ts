import type { Design } from './api.ts';

export const GAME = '/gemology';
export const DESIGNER = '/gemology/designer';
export const HALL = '/gemology/hall';
export const STANDINGS = '/gemology/standings';

/** The whole table is in the address, so it plays even when the hall is away. */
export function addressOfDesign(
  id: string,
  { title, board, swaps }: Pick<Design, 'title' | 'board' | 'swaps'>,
): string {
  return `${GAME}?${new URLSearchParams({ board, swaps: String(swaps), design: id, title })}`;
}
