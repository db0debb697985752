// How each game's first board is won by a player who knows the rules and the keys, and learns the rest by ear.
import assert from 'node:assert/strict';
import type { Listener } from './listener.ts';

interface Script {
  /** The level and the goal, as they must be heard on arriving. */
  arrival: RegExp[];
  /** The cell to the right of the first. */
  neighbour: RegExp;
  /** A line of the rules. */
  rule: RegExp;
  /** Starts with the cursor on the first cell. */
  win(player: Listener): Promise<void>;
}

const times = (count: number, key: string): string[] => Array<string>(count).fill(key);

/** The column of each row's queen, given each cell's region. */
function queensOf(rows: string[][], placed: number[] = []): number[] | undefined {
  const row = placed.length;
  if (row === rows.length) return placed;
  const fits = (column: number): boolean =>
    placed.every(
      (other, above) =>
        Math.abs(other - column) > (above === row - 1 ? 1 : 0) && rows[above][other] !== rows[row][column],
    );
  return [...rows.keys()]
    .filter(fits)
    .map((column) => queensOf(rows, [...placed, column]))
    .find(Boolean);
}

/** Turns each vane until it is said to be on the wind, and goes on to the next until `won` is said. */
export async function turnVanes({ hear, rest }: Listener, onTheWind: RegExp, won: RegExp): Promise<void> {
  for (let turns = 0; turns < 30; turns++) {
    await hear(/\p{L}/u, 'Return');
    const said = await rest();
    if (won.test(said)) return;
    if (!onTheWind.test(said)) continue;
    await hear(/\d/, 'Right');
    await rest();
  }
  assert.fail('The win was never said.');
}

export const SCRIPTS: Record<string, Script> = {
  weathervane: {
    arrival: [/First Breeze/, /the way the wind blows/],
    neighbour: /Vane 2, west/,
    rule: /gold mark/,
    win: (player) => turnVanes(player, /on the wind/, /under par/),
  },

  queener: {
    arrival: [/Garden Gate/, /One queen in each row/],
    neighbour: /Row 1, column 2, region A, empty/,
    rule: /even at a corner/,
    async win({ hear }) {
      // A snake's path, which ends on the last cell of a board with an odd side.
      const rows: string[][] = [[], [], [], [], []];
      await hear(/column 2/, 'Right');
      for (const [row, regions] of rows.entries())
        for (const step of rows.keys()) {
          const column = row % 2 ? 4 - step : step;
          const key = step > 0 ? (row % 2 ? 'Left' : 'Right') : row > 0 ? 'Down' : 'Left';
          [, regions[column]] = await hear(RegExp(`Row ${row + 1}, column ${column + 1}, region (\\w)`), key);
        }
      for (const [at, column] of (queensOf(rows) ?? assert.fail('No answer fits.')).toReversed().entries())
        await hear(
          at < 4 ? RegExp(`${at + 1} of 5`) : /Victory/,
          ...(at > 0 ? ['Up'] : []),
          'Home',
          ...times(column, 'Right'),
          'q',
        );
    },
  },

  gemology: {
    arrival: [/First Facet/, /three of a kind/],
    neighbour: /Row 8, column 2, emerald/,
    rule: /swaps allowed/,
    async win({ hear }) {
      const [, column] = await hear(/Column 1, up from row 8: ([^.]+)\./, 'c');
      const gems = column.split(', ');
      const odd = gems.findIndex((gem) => gems.indexOf(gem) === gems.lastIndexOf(gem));
      await hear(RegExp(`${gems[(odd + 1) % 3]} to the right`), ...times(odd, 'Up'), 'b');
      await hear(/Table cleared/, 'shift+Right');
    },
  },

  fred: {
    arrival: [/Classic, easy/, /\bT\b.*sequence/],
    neighbour: /Green/,
    rule: /same order/,
    async win({ hear, rest }) {
      await hear(/Speak the sequence.*on/, 't');
      await hear(/ on /, 'p');
      const keys = Object.fromEntries(
        [...(await rest()).toLowerCase().matchAll(/(\w+) on (\w)\b/g)].map(([, pad, key]) => [pad, key]),
      );
      let answer = ['Return'];
      for (let length = 1; length <= 4; length++) {
        const [, colours] = await hear(/Your turn[^.]*\.[ |]*([^.]+)\./, ...answer);
        answer = colours
          .toLowerCase()
          .split(', ')
          .map((colour) => keys[colour]);
        assert.equal(answer.length, length);
      }
    },
  },

  island: {
    arrival: [/First Landing/, /Warehouse 1/],
    neighbour: /9,8 /,
    rule: /carriers/i,
    async win({ hear }) {
      while ((await hear(/Build or plan a |Run the clock/, 'h'))[0] !== 'Run the clock')
        await hear(/Built|Planned/, 'Return');
      await hear(/Victory/, 'braceright');
    },
  },
};
