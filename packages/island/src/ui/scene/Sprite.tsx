import type { ComponentProps, ReactElement } from 'react';
import './art.css';

/** A decorative drawing, by the name of a kind, tier, good or problem. */
export function Sprite({
  name,
  className = '',
  ...rest
}: ComponentProps<'span'> & { name: string }): ReactElement {
  return <span className={`island-sprite ${className}`} data-art={name} {...rest} />;
}

export type Piece = readonly [name: string, x: number, y: number, size: number];

/**
 * Drawings laid over a positioned parent that is `width` units wide, from the back to the front.
 * Margins place them, as whatever is positioned adds to the browser's work on every frame.
 */
export function Scenery({ pieces, width }: { pieces: Piece[]; width: number }): ReactElement {
  const share = (units: number): string => `${(100 * units) / width}%`;
  return (
    <div className="island-scenery">
      {pieces.map(([name, x, y, size], at) => (
        <Sprite key={at} name={name} style={{ margin: `${share(y)} 0 0 ${share(x)}`, width: share(size) }} />
      ))}
    </div>
  );
}
