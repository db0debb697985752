import { isolated } from '@parlour/play/words';
import { oneLine } from '../terminal.ts';

type Row = Record<string, string | number>;

/** Rows under their fields' names, in columns. People's text cannot drive the terminal or reorder its neighbours. */
export function tableOf(rows: Row[]): string {
  const cells = [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) =>
    row.map((value) => oneLine(String(value))),
  );
  const widths = cells[0].map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const padded = (cell: string, column: number): string =>
    isolated(cell) + ' '.repeat(widths[column] - cell.length);
  return cells.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}
