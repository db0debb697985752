import { createRandom } from '@parlour/play';
import { memo, type ReactElement } from 'react';
import { sidesOf, terrainAt, type Island } from '../rules/index.ts';
import { coastPath, coastsOf, offshore } from './coast.ts';
import { spriteUrl } from './Sprite.tsx';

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

/** The sea, the shore and all that never changes, drawn beneath the cells. */
export const Land = memo(function Land({ island }: { island: Island }): ReactElement {
  const random = createRandom('land');
  const scenery = [];
  let lawn = '';
  for (let y = -OFFING; y < island.height + OFFING; y++) {
    for (let x = -OFFING; x < island.width + OFFING; x++) {
      const terrain = terrainAt(island, x, y);
      const name = SCENERY[terrain].art[random.below(SCENERY[terrain].outOf)];
      const isSurf =
        terrain === 'water' && sidesOf(x, y).some((side) => terrainAt(island, side.x, side.y) !== 'water');
      const size = terrain === 'forest' || terrain === 'rock' ? 1.15 + random.next() * 0.15 : 1;
      const box = { x: x + (1 - size) / 2, y: y + 1 - size, width: size, height: size };
      if (name && !isSurf) scenery.push(<use key={`${x},${y}`} href={spriteUrl(name)} {...box} />);
      if (terrain === 'ground' && (x + y) % 2 === 0) lawn += `M${x + 0.03} ${y + 0.03}h.94v.94h-.94z`;
    }
  }
  const coasts = coastsOf(island);
  const beach = coastPath(coasts, 0.18, 0.55);
  const beachFinds = coasts.flat().flatMap((shore, at) => {
    const { x, y } = offshore(shore, shore.side, 0.38);
    const name = BEACH[random.below(BEACH.length)];
    return shore.bulge > 0.6 ? (
      <use key={at} href={spriteUrl(name)} x={x - 0.45} y={y - 0.7} width={0.9} height={0.9} />
    ) : (
      []
    );
  });
  return (
    <svg className="island-land" viewBox={`0 0 ${island.width} ${island.height}`} aria-hidden="true">
      <path className="island-shallows" d={beach} strokeWidth={2.4} />
      <path className="island-shallows" d={beach} strokeWidth={1.1} />
      <path className="island-beach" d={beach} />
      <path className="island-grass" d={coastPath(coasts, 0.04, 0.12)} />
      <path className="island-lawn" d={lawn} />
      {beachFinds}
      {scenery}
      <use href={spriteUrl('boat')} x={-1.9} y={island.height * 0.8} width={0.9} height={0.9} />
    </svg>
  );
});
