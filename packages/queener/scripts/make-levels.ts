/**
 * Prints rows for `src/content/levels.ts`: `pnpm exec tsx scripts/make-levels.ts`, and with `2` after it for `two-stars.ts`.
 * The levels are fixed data, so running this again changes nothing until its rows are pasted in.
 */
import type { Board } from '../src/rules/board.ts';
import type { Advice } from '../src/rules/coach/advice.ts';
import { generate } from '../src/rules/generator/generate.ts';
import type { Difficulty } from '../src/rules/offered.ts';
import { followCoach } from '../src/rules/testing/follow.ts';
import { rowFor } from './rows.ts';

const CANDIDATES = 24;

/** Each stage brings a larger board or a new kind of step, and then eases off before the next. */
const STAGES: [size: number, difficulty: Difficulty, names: string][] = [
  [5, 'easy', 'Garden Gate, Porch, Boot Room'],
  [6, 'easy', 'Pantry, Scullery, Herb Bed'],
  [5, 'medium', 'Dovecote, Sundial'],
  [6, 'medium', 'Bakehouse, Dairy, Potting Shed'],
  [7, 'easy', 'Orchard, Duck Pond, Paddock'],
  [7, 'medium', 'Stables, Smithy, Granary, Mill Race'],
  [6, 'hard', 'Ice House, Well Court'],
  [8, 'easy', 'Rose Walk, Bowling Green'],
  [8, 'medium', 'Orangery, Aviary, Boathouse, Summer House'],
  [7, 'hard', 'Gatehouse, Drawbridge, Barbican'],
  [9, 'medium', 'Cloister, Chapel, Vestry, Bell Tower'],
  [8, 'hard', 'Armoury, Guardroom, Ramparts, Watchtower'],
  [7, 'expert', 'Priest Hole, Back Stairs'],
  [10, 'medium', 'Music Room, Morning Room, Long Gallery'],
  [9, 'hard', 'Library, Map Room, Scriptorium, Counting House'],
  [8, 'expert', 'Wine Cellar, Undercroft, Crypt'],
  [11, 'medium', 'Deer Park, Water Meadow'],
  [10, 'hard', 'Great Hall, Ballroom, Banqueting House, Tiltyard'],
  [9, 'expert', 'Knot Garden, Yew Maze, Grotto'],
  [12, 'medium', 'Grand Terrace'],
  [11, 'hard', 'Observatory, Clock Tower, Hall of Mirrors'],
  [10, 'expert', 'Treasury, Jewel House, Secret Passage'],
  [12, 'hard', 'Council Chamber, Robing Room'],
  [11, 'expert', 'Antechamber, Privy Garden'],
  [12, 'expert', 'The Keep, Throne Room, Coronation'],
];

const STAR_STAGES: typeof STAGES = [
  [8, 'easy', 'Gemini, Castor, Pollux'],
  [9, 'easy', 'Lyra, Vega, Altair'],
  [8, 'medium', 'Deneb, Cygnus'],
  [10, 'easy', 'Sirius, Procyon'],
  [9, 'medium', 'Orion, Rigel, Bellatrix'],
  [10, 'medium', 'Capella, Aldebaran, Pleiades'],
  [9, 'hard', 'Arcturus, Spica'],
  [10, 'hard', 'Regulus, Antares, Cassiopeia'],
  [11, 'medium', 'Perseus'],
  [9, 'expert', 'Mizar, Alcor'],
  [12, 'hard', 'Pegasus, Andromeda'],
  [10, 'expert', 'Draco, Polaris'],
  [12, 'expert', 'Southern Cross'],
  [14, 'hard', 'Milky Way'],
];

const stars = process.argv[2] === '2' ? 2 : undefined;
/** Boards with stars take far longer to make. */
const candidatesFor = (names: string[]): number => (stars ? 2 * names.length : CANDIDATES);

const EFFORT: Partial<Record<Advice['kind'], number>> = {
  blocks: 1,
  shape: 2,
  count: 6,
  confined: 1,
  attack: 2,
  group: 5,
  contradiction: 10,
};

/** How much thought the coach's own way through the board takes. */
function effortOf(board: Board): number {
  return followCoach(board).reduce((sum, { kind, steps }) => sum + (EFFORT[kind] ?? 0) + steps.length, 0);
}

/** Lower is better: regions of like size look better than specks around one giant. */
function unevennessOf({ size, regions }: Board): number {
  const areas = Array.from({ length: size }, (_, region) => regions.filter((own) => own === region).length);
  return areas.reduce((sum, area) => sum + Math.log(area / size) ** 2, 0);
}

for (const [size, difficulty, list] of stars ? STAR_STAGES : STAGES) {
  const names = list.split(', ');
  const handsome = Array.from({ length: candidatesFor(names) }, (_, seed) =>
    generate({ size, difficulty, stars, seed: `level ${seed}` }),
  )
    .sort((a, b) => unevennessOf(a.board) - unevennessOf(b.board))
    .slice(0, candidatesFor(names) / 2)
    .map((made) => ({ ...made, effort: effortOf(made.board) }))
    .sort((a, b) => a.effort - b.effort);
  names.forEach((name, at) => {
    const { board, solution } = handsome[Math.floor(((at + 0.5) / names.length) * handsome.length)];
    console.log(rowFor(name, { board, difficulty, solution }));
  });
}
