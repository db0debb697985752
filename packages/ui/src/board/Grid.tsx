import { GridShape } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';

interface GridProps extends Omit<ComponentProps<'div'>, 'children'> {
  label: string;
  /** One `Cell` for each index, in reading order. */
  cells: ReactNode[];
}

/** A labelled grid in the shape of the world's `GridShape`. It sets `--columns` and `--rows` for CSS. */
export function Grid({ label, cells, style, ...rest }: GridProps): ReactElement {
  const columns = useTrait(useWorld(), GridShape)?.columns ?? 1;
  const rows = Math.ceil(cells.length / columns);
  const shape = { '--columns': columns, '--rows': rows } as CSSProperties;
  return (
    <div role="grid" aria-label={label} style={{ ...shape, ...style }} {...rest}>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} role="row" className="board-row">
          {cells.slice(row * columns, (row + 1) * columns)}
        </div>
      ))}
    </div>
  );
}
