export const sizesFrom = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** "8×8", from board text. */
export const sizeOf = (board: string): string => `${board.indexOf('-')}×${board.indexOf('-')}`;
