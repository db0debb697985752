// The edits that make an island.
import { accept, isSame, refuse, type Rules } from '@parlour/play';
import { medalsFor, type Content, type Goods, type Island } from './content.ts';
import { contentFault, obstacleTo, type Obstacle } from './placement.ts';
import { readScenario } from './scenario-text.ts';
import { cellAt, isInside, pointOf, sidesOf, terrainAt } from './terrain.ts';

/** All that is chosen for an island but its land and what stands there. */
export interface Terms extends Pick<Content, 'goods' | 'kinds'> {
  width: number;
  height: number;
  gold: number;
  goal: number;
  stock: Goods;
}

/** One undo step. `land` is a sign of `Island.terrain`, and a `kind` of null demolishes. */
export type Edit =
  | { land: string; cells: number[] }
  | { kind: string | null; cell: number }
  | { terms: Terms };

export type EditRefusal = Obstacle | { code: 'unchanged' | 'unsound' };

/** An edit makes an island its author's own: what was said of it, and its medal times, no longer hold. */
export const OWN = { id: 'own', brief: '', medals: { gold: 0, silver: 0 } };

/** Par, as a multiple of a time that is known to win. */
const LEEWAY = 1.35;
/** What stands in for that time until there is one. */
const UNPROVED_SECONDS = 440;

/** The island with medal times: its own, or else those that follow from a win in so many seconds. */
export const timed = (content: Content, seconds = UNPROVED_SECONDS): Content =>
  content.medals.gold > 0 ? content : { ...content, medals: medalsFor(seconds, LEEWAY) };

export const termsOf = ({
  goods,
  kinds,
  island: { width, height },
  start: { gold, goal, stock = {} },
}: Content): Terms => ({
  goods,
  kinds,
  width,
  height,
  gold,
  goal,
  stock,
});

/** The land in another size, from the top left, with sea in whatever is new. */
function redrawn(
  island: Island,
  { width, height }: Island,
  signAt?: (cell: number) => string | false,
): Island {
  const terrain = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (__, x) => {
      if (x >= island.width || y >= island.height) return '~';
      return signAt?.(cellAt(island, x, y)) || (island.terrain?.[y][x] ?? '.');
    }).join(''),
  );
  return { width, height, terrain };
}

/** The plots of the same land that are joined to this one. */
export function patchAt(island: Island, first: number): number[] {
  const patch = new Set([first]);
  for (const cell of patch) {
    const here = pointOf(island, cell);
    for (const { x, y } of sidesOf(here.x, here.y))
      if (isInside(island, x, y) && terrainAt(island, x, y) === terrainAt(island, here.x, here.y))
        patch.add(cellAt(island, x, y));
  }
  return [...patch];
}

function edited(content: Content, edit: Edit): Content {
  const { island, start } = content;
  if ('land' in edit)
    return { ...content, island: redrawn(island, island, (cell) => edit.cells.includes(cell) && edit.land) };
  if ('terms' in edit) {
    const { goods, kinds, gold, goal } = edit.terms;
    const held = Object.entries(edit.terms.stock).filter(
      ([good, amount]) => amount > 0 && goods.includes(good),
    );
    const stock = held.length > 0 ? { stock: Object.fromEntries(held) } : {};
    return {
      ...content,
      goods,
      kinds,
      island: redrawn(island, edit.terms),
      start: { gold, goal, buildings: start.buildings, ...stock },
    };
  }
  const others = start.buildings.filter(({ x, y }) => cellAt(island, x, y) !== edit.cell);
  const built = edit.kind === null ? [] : [{ kind: edit.kind, ...pointOf(island, edit.cell) }];
  return { ...content, start: { ...start, buildings: [...others, ...built] } };
}

const standing = ({ island, start }: Content): unknown => [
  redrawn(island, island),
  start.buildings.map(({ kind, x, y }) => `${x},${y} ${kind}`).sort(),
];

export const editing: Rules<{ board: string }, Content, Edit, EditRefusal> = {
  start: ({ board }) => readScenario(board),
  apply(content, edit) {
    const obstacle =
      'kind' in edit &&
      edit.kind !== null &&
      obstacleTo(content, { kind: edit.kind, ...pointOf(content.island, edit.cell) });
    if (obstacle) return refuse(content, obstacle);
    const next = edited(content, edit);
    if (isSame([standing(next), termsOf(next)], [standing(content), termsOf(content)]))
      return refuse(content, { code: 'unchanged' });
    // A building goes with the ground under it, or with the forest or water that it needs beside it.
    const buildings = next.start.buildings.filter((building) => !obstacleTo(next, building));
    const own = { ...next, ...OWN, start: { ...next.start, buildings } };
    return contentFault(own) ? refuse(content, { code: 'unsound' }) : accept(own);
  },
};
