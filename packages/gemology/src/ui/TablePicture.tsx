import type { CSSProperties, ReactElement } from 'react';
import { gemsOf, parseBoard } from '../rules/board.ts';
import { trimBoard } from '../rules/seating.ts';
import './gems.css';

/** A small, decorative picture of some board text. It fills its box, which must have a height. */
export function TablePicture({ board }: { board: string }): ReactElement {
  const trimmed = trimBoard(parseBoard(board));
  const shape = { '--rows': trimmed.length, '--columns': trimmed[0].length } as CSSProperties;
  return (
    <span className="table-picture" aria-hidden="true">
      <span style={shape}>
        {gemsOf(trimmed).map(({ kind, cell: [row, column] }) => (
          <span
            key={`${row} ${column}`}
            className="gem"
            data-kind={kind}
            style={{ gridArea: `${row + 1} / ${column + 1}` }}
          />
        ))}
      </span>
    </span>
  );
}
