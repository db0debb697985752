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

export const SCRIPTS: Record<string, Script> = {
  weathervane: {
    arrival: [/First Breeze/, /the way the wind blows/],
    neighbour: /Vane 2, west/,
    rule: /gold mark/,
    async win({ hear, rest }) {
      await hear(/on the wind/, 'Return');
      assert.equal((await rest()).match(/Vane 1 north,/g)?.length, 1, 'A move is told once.');
      await hear(/Left edge/, 'Left');
      await hear(/under par/, 'Right', 'Return', 'Return', 'Right', 'Return');
    },
  },

  queener: {
    arrival: [/Garden Gate/, /One queen in each row/],
    neighbour: /Row 1, column 2, region A, empty/,
    rule: /even at a corner/,
    async win({ hear }) {
      await hear(/letters on/i, 'p');
      await hear(/1 of 5/, 'q');
      await hear(/Row 1, column 1, region A, queen/, 'Right', 'Left');
      for (const column of [2, 4, 1]) await hear(/of 5/, 'Down', 'Home', ...times(column, 'Right'), 'q');
      await hear(/Victory/, 'Down', 'Right', 'Right', 'q');
    },
  },

  gemology: {
    arrival: [/First Facet/, /three of a kind/],
    neighbour: /Row 8, column 2, emerald/,
    rule: /swaps allowed/,
    async win({ hear }) {
      await hear(/selected/, 'Up', 'Return');
      await hear(/Table cleared/, 'Right', 'Return');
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
      for (let length = 1; length <= 5; length++) {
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
    async win({ hear, rest }) {
      async function build(digit: string, count: number): Promise<void> {
        for (let built = 0; built < count; built++) {
          await hear(/\d+,\d+ empty/, digit, 'j');
          assert.doesNotMatch(
            await rest(),
            /row \d|(\d+,\d+ empty).*\1/,
            'A jump says its cell once, in one form.',
          );
          await hear(/Built|Planned/, 'Return');
        }
      }
      for (const digit of '123') await build(digit, 1);
      await build('4', 4);
      await hear(/people have settled/, 'f', 'f');
    },
  },
};
