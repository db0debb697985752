import { createRandom } from '@parlour/play';
import { memo, type ComponentProps, type CSSProperties, type ReactElement } from 'react';
import type { Island } from '../../rules/content.ts';
import { pointOf, sidesOf, terrainAt, type Point } from '../../rules/terrain.ts';
import { coastPath, coastsOf, offshore, type Shore } from './coast.ts';
import { Scenery, type Piece } from './Sprite.tsx';

/** How many cells of sea are dressed beyond the map. */
const OFFING = 5;

/** A cell draws one of these at random; a number past the end draws nothing. */
const SCENERY = {
  forest: { art: ['forest', 'forest', 'grove'], outOf: 3 },
  rock: { art: ['rock', 'boulders'], outOf: 2 },
  ground: { art: ['tuft', 'tuft', 'daisies'], outOf: 11 },
  water: { art: ['wave'], outOf: 5 },
};

const BEACH = ['palm', 'palm', 'starfish', 'pebbles'];

/** How far a beach must bulge to have room for something on it. */
const ROOMY = 0.6;

function sceneryOf(island: Island, shores: Shore[]): Piece[] {
  const random = createRandom('land');
  const pieces = shores
    .filter((shore) => shore.bulge > ROOMY)
    .map((shore) => offshore(shore, shore.side, 0.38))
    .map(({ x, y }): Piece => [random.pick(BEACH), x - 0.45, y - 0.7, 0.9]);
  for (let y = -OFFING; y < island.height + OFFING; y++) {
    for (let x = -OFFING; x < island.width + OFFING; x++) {
      const terrain = terrainAt(island, x, y);
      const name = SCENERY[terrain].art[random.below(SCENERY[terrain].outOf)];
      const isSurf =
        terrain === 'water' && sidesOf(x, y).some((side) => terrainAt(island, side.x, side.y) !== 'water');
      const size = terrain === 'forest' || terrain === 'rock' ? 1.15 + random.next() * 0.15 : 1;
      if (name && !isSurf) pieces.push([name, x + (1 - size) / 2, y + 1 - size, size]);
    }
  }
  return [...pieces, ['boat', -1.9, island.height * 0.8, 0.9]];
}

/** A faint chequer on the ground that can be built on. */
function lawnOf(island: Island): string {
  return Array.from({ length: island.width * island.height }, (_, cell) => pointOf(island, cell))
    .filter(({ x, y }) => (x + y) % 2 === 0 && terrainAt(island, x, y) === 'ground')
    .map(({ x, y }) => `M${x + 0.03} ${y + 0.03}h.94v.94h-.94z`)
    .join('');
}

/** The shallows, the shore and all else that never changes, drawn beneath the cells. */
const Land = memo(function Land({ island }: { island: Island }): ReactElement {
  const { width, height } = island;
  const coasts = coastsOf(island);
  const beach = coastPath(coasts, 0.18, 0.55);
  return (
    <div className="island-land">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path className="island-shallows" d={beach} strokeWidth={2.4} />
        <path className="island-shallows" d={beach} strokeWidth={1.1} />
        <path className="island-beach" d={beach} />
        <path className="island-grass" d={coastPath(coasts, 0.04, 0.12)} />
        <path className="island-lawn" d={lawnOf(island)} />
      </svg>
      <Scenery pieces={sceneryOf(island, coasts.flat())} width={width} />
    </div>
  );
});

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
