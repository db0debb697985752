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

/** Drawings laid over a positioned parent that is `width` by `height` units, from the back to the front. */
export function Scenery({
  pieces,
  width,
  height,
}: {
  pieces: Piece[];
  width: number;
  height: number;
}): ReactElement[] {
  const share = (units: number, of: number): string => `${(100 * units) / of}%`;
  return pieces.map(([name, x, y, size], at) => {
    const box = {
      left: share(x, width),
      top: share(y, height),
      width: share(size, width),
      height: share(size, height),
    };
    return <Sprite key={at} name={name} className="absolute" style={box} />;
  });
}
