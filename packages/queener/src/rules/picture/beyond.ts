import type { Cell } from '../board.ts';
import { SPECKLE } from './grounds.ts';
import { distance, medianColour, range, type Colour } from './pixels.ts';
import { SIDE, type View } from './view.ts';

/** The point that lies `along` the side from the start of its `nth` cell, and `depth` outside the board. */
type Side = (nth: number, along: number, depth: number) => [cell: Cell, x: number, y: number];

const sidesOf = (size: number): Side[] => [
  (nth, along, depth) => [nth, along, -1 - depth],
  (nth, along, depth) => [size * (size - 1) + nth, along, SIDE + depth],
  (nth, along, depth) => [nth * size, -1 - depth, along],
  (nth, along, depth) => [nth * size + size - 1, SIDE + depth, along],
];

/** The cells along each side at which the picture ends too, so that nothing shows whether the board does. */
export const cellsAtBrink = (view: View): Cell[] =>
  sidesOf(view.size)
    .filter((side) => !view.isInPicture(...side(0, SIDE / 2, 2)))
    .flatMap((side) => range(0, view.size).map((nth) => side(nth, 0, 0)[0]));

/** The page behind may be as grey as a region. */
const isColoured = (colour: Colour): boolean => Math.max(...colour) - Math.min(...colour) > SPECKLE;

/** Whether the board's lines or colours carry on past a side, as when a picture's edge cuts through it. */
export function carriesOn(view: View, colours: readonly Colour[]): boolean {
  const { size } = view;
  return sidesOf(size).some((side) => {
    // As far out as the picture allows, to be clear of a frame.
    const depths = range(2, 8)
      .filter((depth) => view.isInPicture(...side(0, SIDE / 2, depth)))
      .slice(-4);
    if (depths.length === 0) return false;
    const outside = (nth: number, ...places: number[]): Colour =>
      medianColour(places.flatMap((along) => depths.map((depth) => view.at(...side(nth, along, depth)))));

    const isRuled = (nth: number): boolean =>
      [-1, 0].some((line) =>
        [-6, 5].every((aside) => distance(outside(nth, line), outside(nth, aside)) > SPECKLE),
      );
    if (range(1, size).filter(isRuled).length > 0.6 * size) return true;

    const familiar = range(0, size)
      .map((nth) => outside(nth, ...range(4, SIDE - 4)))
      .filter((outer) => colours.some((colour) => distance(colour, outer) < SPECKLE));
    return (
      familiar.length > 0.6 * size &&
      familiar.some(isColoured) &&
      familiar.some((outer) => distance(outer, familiar[0]) > SPECKLE)
    );
  });
}
