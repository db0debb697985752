import { plural } from '@parlour/play';

export const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

/** The building under each vane. */
export const PLACES =
  'bakery chapel mill inn forge school dairy library stable manor granary pottery brewery lodge surgery market tannery theatre farm bank museum boathouse barn abbey'.split(
    ' ',
  );

export const whose = (vane: number): string => `the ${PLACES[vane]}’s`;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven'];

export function describeShortfall(steps: number): string {
  return steps === 0 ? 'on the wind' : `${NUMBERS[steps]} ${steps === 1 ? 'step' : 'steps'} short`;
}

export function winLineFor(moves: number, par: number): string {
  const verdict = moves < par ? 'under par' : moves > par ? 'over par' : 'on par';
  return `All on the wind in ${plural(moves, 'move')} against a par of ${par}: ${verdict}`;
}
