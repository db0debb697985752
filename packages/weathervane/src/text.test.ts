import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, generate, levels, parseBoard, solve } from './library.ts';
import { weathervane } from './text.ts';
import { boards } from './testing/boards.ts';

test.each([
  [{ start: [0, 8] }, 'start[1] must be a direction from 0 to 7, but is 8.'],
  [{ start: [0, '1'] }, 'start[1] must be a direction from 0 to 7, but is "1".'],
  [{ start: Array(25).fill(0) }, 'start has 25 vanes; the most is 24.'],
  [{ links: [[0], []] }, 'links[0] links vane 0 to itself.'],
  [{ links: [[1, 1], []] }, 'links[0] repeats vane 1.'],
  [{ links: [[], [2]] }, 'links[1][0] must be a vane from 0 to 1, but is 2.'],
  [{ links: [[]] }, 'links must hold a list for each vane in start: 2, not 1.'],
  [{ pinned: [-1] }, 'pinned[0] must be a vane from 0 to 1, but is -1.'],
  [{ start: [] }, 'start has no vanes.'],
  [{ links: 3 }, 'links must be a list, but is 3.'],
  [{ pins: [0] }, '"pins" is not a field of a level, which has start, links, pinned and target.'],
  [{ board: '{}' }, '"board" is not a field of a level'],
  [{ pinned: [0], Pinned: [1] }, 'pinned is given twice.'],
  [{ target: undefined }, 'target must be a direction from 0 to 7, but is missing.'],
])('a level with %j names the field', (fault, message) => {
  expect(() => parseBoard(JSON.stringify({ start: [7, 6], links: [[1], []], target: 0, ...fault }))).toThrow(
    message,
  );
});

test('a level as people type it reads like a clean one', () => {
  const typed = '\ufeff{\r\n “start”: [7, 6,],\r\n\t"links":\u00a0[[1], []], "target": 0,\r\n}\r\n';
  const clean = { start: [7, 6], links: [[1], []], pinned: [], target: 0 };
  expect(parseBoard(typed)).toEqual(clean);
  expect(parseBoard(`\`\`\`json\n// Tuesday\n${typed}\`\`\`\n`)).toEqual(clean);
});

test('board text round-trips, and mangled text gives a board or a named refusal', () => {
  const survives = (board, at, length, junk) => {
    const text = formatBoard(board);
    expect(parseBoard(text)).toEqual(board);
    let verdict = 'read';
    try {
      solve(parseBoard(text.slice(0, at) + junk + text.slice(at + length)));
    } catch (error) {
      verdict = error.name;
    }
    expect(['read', 'InputError']).toContain(verdict);
  };
  const junk = fc.oneof(fc.string({ maxLength: 3 }), fc.json({ maxDepth: 2 }));
  fc.assert(fc.property(boards(8), fc.nat(80), fc.nat(4), junk, survives), { seed: 2, numRuns: 1000 });
});

test('a list nested too deep to print is still refused by name', () => {
  expect(() => parseBoard(`{"start":[${'['.repeat(100_000)}${']'.repeat(100_000)}]}`)).toThrow(
    'start[0] must be a direction',
  );
});

test('a field is read however it is capitalised', () => {
  const board = parseBoard('{"start":[7,4,3],"links":[[1],[2],[]],"Pinned":[0],"TARGET":6}');
  expect([board.pinned, board.target, solve(board).turns]).toEqual([[0], 6, null]);
});

test('of two fields with one name, neither is dropped in silence', () => {
  expect(() => parseBoard('{"start":[7],"links":[[]],"target":0,"target":1}')).toThrow(
    'target is given twice.',
  );
});

test('a whole level reads as its board, and so does a line that the command prints', () => {
  for (const level of [...levels, generate({ seed: 1 })])
    expect(formatBoard(parseBoard(JSON.stringify(level)))).toBe(formatBoard(level));
  const answer = { ...weathervane.help.answer(generate({ seed: 1 })), ms: 0.2 };
  expect(formatBoard(parseBoard(JSON.stringify(answer)))).toBe(answer.board);
  expect(() => parseBoard(JSON.stringify({ ...answer, pinned: [0] }))).toThrow(
    '"pinned" cannot stand beside board',
  );
});

test('wherever a level is cut off, it is said in plain words', () => {
  const text = formatBoard(levels[12]);
  for (let length = 2; length < text.length; length++)
    expect(() => parseBoard(text.slice(0, length))).toThrow(
      /^The level is cut off before its end\. [\w .]+$/,
    );
});
