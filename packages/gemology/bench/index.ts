import { readFileSync } from 'node:fs';
import { createRandom, type Random } from '@parlour/play';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import { TABLES } from '../src/content/tables.ts';
import { EMPTY, KINDS, parseBoard, type Board, type Kind } from '../src/rules/board.ts';
import { faultsOf } from '../src/rules/faults.ts';
import { generate } from '../src/rules/generator/generate.ts';
import { DIFFICULTIES } from '../src/rules/puzzle.ts';
import { TABLE_SIDE } from '../src/rules/seating.ts';
import { solve, type Verdict } from '../src/rules/solver/solve.ts';
import { plainBeam, type BeamAnswer } from './plain-beam.ts';

/** Gems dropped into columns at random until they make a faultless design, solvable or not. */
function randomLayout(gems: number, random: Random): Board {
  for (;;) {
    const kinds = KINDS.slice(0, 2 + random.below(Math.min(6, Math.ceil(gems / 5))));
    const columns = Array.from({ length: 2 + random.below(TABLE_SIDE - 1) }, (): Kind[] => []);
    for (let gem = 0; gem < gems; gem++) random.pick(columns).push(random.pick(kinds));
    const board = Array.from({ length: TABLE_SIDE }, (_, row) =>
      columns.map((column) => column[TABLE_SIDE - 1 - row] ?? EMPTY),
    );
    if (columns.every((column) => column.length <= TABLE_SIDE) && faultsOf(board).length === 0) return board;
  }
}

const series = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Processor time, so that the ratio between the two searches holds on a busy machine. */
function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

interface Race {
  beam: { value: BeamAnswer; ms: number };
  solver: { value: Verdict; ms: number };
}

const race = (board: Board): Race => ({
  beam: timed(() => plainBeam(board)),
  solver: timed(() => solve(board)),
});

function tabulate(races: readonly Race[]): Record<string, number> {
  const count = (test: (each: Race) => boolean): number => races.filter(test).length;
  const lead = ({ beam, solver }: Race): number =>
    beam.value.status === 'solved' && solver.value.swaps ? beam.value.swaps - solver.value.swaps.length : 0;
  return {
    boards: races.length,
    'beam decides': count(({ beam }) => beam.value.status !== 'unknown'),
    'solver decides': count(({ solver }) => solver.value.status !== 'unknown'),
    'proved shortest': count(({ solver }) => solver.value.shortest),
    shorter: count((each) => lead(each) > 0),
    longer: count((each) => lead(each) < 0),
    'beam ms': Math.round(sum(races.map(({ beam }) => beam.ms))),
    'solver ms': Math.round(sum(races.map(({ solver }) => solver.ms))),
  };
}

function compare(sets: Record<string, Board[]>): void {
  const raced = Object.entries(sets).map(([name, boards]) => [name, boards.map(race)] as const);
  const races = raced.flatMap(([, each]) => each);
  const all = tabulate(races);
  const decided = races.filter(({ beam }) => beam.value.status !== 'unknown');
  console.table({
    ...Object.fromEntries(raced.map(([name, each]) => [name, tabulate(each)])),
    all,
    'those the beam decides': tabulate(decided),
  });

  const agreed = decided.filter(({ beam, solver }) => beam.value.status === solver.value.status).length;
  const speedUpOf = (row: Record<string, number>): number => row['beam ms'] / row['solver ms'];
  const speedUp = speedUpOf(all);
  report('agrees where the beam decides', `${agreed} of ${decided.length}`);
  report('length of solutions', `longer on ${all.longer}, shorter on ${all.shorter}`);
  report(
    'speed against the beam',
    `${speedUp.toFixed(1)} times in all, ${speedUpOf(tabulate(decided)).toFixed(1)} where the beam decides`,
  );
}

const generated = series(150, (seed) =>
  timed(() =>
    generate({ gems: 24 + (seed % 25), difficulty: DIFFICULTIES[seed % 3], seed: `bench ${seed}` }),
  ),
);
const boards = generated.map(({ value }) => parseBoard(value.board));

const solves = boards.map((board) => timed(() => solve(board)));
const solved = solves.filter(({ value }) => value.status === 'solved').length;
const solving = spreadOf(solves.map(({ ms }) => ms));
report(
  'solves generated tables of 24 to 48 gems',
  `${solved} of ${boards.length}, median ${formatMs(solving.median)}, worst ${formatMs(solving.worst)}`,
);

const generating = spreadOf(generated.map(({ ms }) => ms));
report('generates them', `median ${formatMs(generating.median)}, worst ${formatMs(generating.worst)}`);

// A file of board text, a board a line, may stand in for the built-in sets.
const [file] = process.argv.slice(2);
const random = createRandom('bench');
compare(
  file
    ? { [file]: readFileSync(file, 'utf8').trim().split(/\s+/).map(parseBoard) }
    : {
        'generated, 24 to 48 gems': boards.slice(0, 25),
        'named tables': TABLES.map(({ board }) => parseBoard(board)),
        'random, 6 to 44 gems': series(20, (index) => randomLayout(6 + 2 * index, random)),
      },
);
