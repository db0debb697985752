import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import type { Island, Point } from '../rules/index.ts';
import { Land } from './Land.tsx';

/** The land in a square board, for buildings and carriers to be laid over. */
export function Scene({
  island,
  children,
  ...rest
}: ComponentProps<'div'> & { island: Island }): ReactElement {
  return (
    <div
      className="square-board island-board"
      style={{ '--columns': island.width, '--rows': island.height } as CSSProperties}
      {...rest}
    >
      <Land island={island} />
      {children}
    </div>
  );
}

/** Something drawn over one cell of a scene. */
export function Over({ x, y, className = '', ...rest }: ComponentProps<'div'> & Point): ReactElement {
  return (
    <div
      className={`island-over ${className}`}
      style={{ '--x': x, '--y': y } as CSSProperties}
      aria-hidden="true"
      {...rest}
    />
  );
}
