import { Readable } from 'node:stream';
import { unpackLink } from '@parlour/play/pack';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { solvable } from './games.ts';
import { run } from './program.ts';

async function parlour(command, input = '') {
  const result = { out: '', err: '' };
  const code = await run(command.split(' '), {
    site: '',
    input: () => Readable.from([input].flat().map((chunk) => Buffer.from(chunk))),
    print: (text) => (result.out += text),
    complain: (text) => (result.err += text),
  });
  return {
    ...result,
    code,
    objects: () =>
      result.out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

const TWO_VANES = '{"start":[7,6],"links":[[1],[]],"pinned":[],"target":0}';
const STUCK = '{"start":[1],"links":[[]],"pinned":[0],"target":0}';

test('solve answers in JSON, or draws for a person', async () => {
  const answers = (await parlour('solve weathervane --json', TWO_VANES)).objects();
  expect(answers).toEqual([{ board: TWO_VANES, turns: [0, 1], shortest: true, ms: expect.any(Number) }]);
  expect((await parlour('solve weathervane', TWO_VANES)).out).toContain('2 turns, proved the fewest.');
});

test('an unsolvable board is an answer', async () => {
  const { code, objects } = await parlour('solve weathervane --json', STUCK);
  expect([code, objects()[0].turns]).toEqual([0, null]);
});

test('a UTF-16 file reads like a clean one', async () => {
  const { objects } = await parlour(
    'solve weathervane --json',
    Buffer.from(`\ufeff${TWO_VANES}\r\n`, 'utf16le'),
  );
  expect(objects()[0].board).toBe(TWO_VANES);
});

test('--each reports a bad line and still runs the rest', async () => {
  const { code, err, objects } = await parlour(
    'solve weathervane --each --json',
    `${TWO_VANES}\r\n{\n\n${STUCK}\n`,
  );
  expect(objects()).toMatchObject([
    { turns: [0, 1] },
    { error: expect.stringContaining('JSON') },
    { turns: null },
  ]);
  expect([code, err]).toEqual([2, expect.stringMatching(/^parlour: Line 2: [^\n]*\n$/)]);
});

test('--each passes over a fence and a comment', async () => {
  const list = ['```json', '// Mine', TWO_VANES, '```'].join('\n');
  const { code, objects } = await parlour('solve weathervane --each --json', list);
  expect([code, objects()]).toMatchObject([0, [{ turns: [0, 1] }]]);
});

test.each([
  ['solve weathervane', '{"start":[9],"links":[[]],"target":0}', 'start[0]'],
  ['solve weathervane', '', 'empty'],
  ['solve queener', 'A'.repeat(1_000_001), 'over 1 MB'],
  ['solve queener no-such-file.txt', '', 'no such file'],
  ['solve chess', '', 'not “chess”'],
  ['generate weathervane --size 25', '', 'from 2 to 24, not “25”'],
  ['generate weathervane --size six', '', '--size'],
  ['generate weathervane --count 0', '', '--count'],
  ['generate weathervane --difficulty silly', '', 'easy, medium, hard or expert'],
  ['generate gemology --style symmetric', '', 'must be plain, not “symmetric”'],
  ['generate weathervane --sede 1', '', 'unknown option'],
])('%s gets one line naming the cause, and exit 2 (%#)', async (command, input, cause) => {
  const { code, out, err } = await parlour(command, input);
  expect([code, out, err.split('\n').length]).toEqual([2, '', 2]);
  expect(err).toContain(cause);
});

test.each(['weathervane', 'queener', 'gemology'])(
  'generate %s repeats with its seed, and solve reads it',
  async (game) => {
    const boards = async () =>
      (await parlour(`generate ${game} --count 3 --seed 5 --json`)).objects().map(({ board }) => board);
    const made = await boards();
    expect(new Set(made).size).toBe(3);
    expect(await boards()).toEqual(made);
    expect((await parlour(`solve ${game} --json`, made[0])).objects()[0].board).toBe(made[0]);
  },
);

test('--help lists the commands and --version gives the version', async () => {
  expect(await parlour('--help')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/solve[^]*generate[^]*serve/),
  });
  expect(await parlour('--version')).toMatchObject({ code: 0, out: `${version}\n` });
});

const boardsOf = ({ objects }) => objects().map(({ board }) => board);

test.each(solvable.map(({ id }) => id))(
  'solve reads what generate prints for %s, in either form',
  async (game) => {
    const made = await parlour(`generate ${game} --size 8 --difficulty easy --seed pipe --json`);
    const drawn = `${solvable.find(({ id }) => id === game).terminal.draw(made.objects()[0])}\n\n`.replaceAll(
      '\n',
      '\r\n',
    );
    expect(boardsOf(await parlour(`solve ${game} --each --json`, made.out))).toEqual(boardsOf(made));
    expect(boardsOf(await parlour(`solve ${game} --json`, drawn))).toEqual(boardsOf(made));
    const list = await parlour(`solve ${game}`, made.out.repeat(2));
    expect(list.err).toContain('2 boards, one a line: add --each');
    const other = await parlour(`generate ${game} --size 8 --difficulty easy --seed other`);
    expect(await parlour(`solve ${game}`, drawn + other.out)).toMatchObject({ code: 2, out: '' });
  },
);

test.each([
  ['weathervane', '--size 24 --difficulty hard'],
  ['weathervane', '--difficulty expert'],
  ['weathervane', '--style graded'],
  ['queener', '--style symmetric'],
])('the drawing of generate %s %s reads as its board', async (game, flags) => {
  const command = `generate ${game} ${flags} --seed pipe`;
  const solved = await parlour(`solve ${game} --json`, (await parlour(command)).out);
  expect(boardsOf(solved)).toEqual(boardsOf(await parlour(`${command} --json`)));
});

test.each([
  ['weathervane', 'Wind: ↑ north\nvane 0  ← west', 'cut off'],
  ['weathervane', 'Wind: ↑ north\nvane 1  ← west\nNo solution.', 'vane 0 cannot be read'],
  ['weathervane', 'Wind: ↑ north\nvane 0  ← east\nNo solution.', 'start[0] must be a direction'],
  ['gemology', '  0 1\n0 R E\n2 R E\n', 'not a gem'],
])('a damaged drawing for %s is refused (%#)', async (game, drawing, cause) => {
  expect(await parlour(`solve ${game}`, drawing)).toMatchObject({
    code: 2,
    err: expect.stringContaining(cause),
  });
});

test('a list that arrives cut in mid-character and mid-line-end keeps its lines and their numbers', async () => {
  const bytes = Buffer.from(`\ufeff${TWO_VANES}\r\n\r\nnonsense\r\n`, 'utf16le');
  const pieces = Array.from({ length: Math.ceil(bytes.length / 3) }, (_, at) =>
    bytes.subarray(3 * at, 3 * at + 3),
  );
  const { objects, err } = await parlour('solve weathervane --each --json', pieces);
  expect([objects().length, objects()[0].turns, err]).toEqual([
    2,
    [0, 1],
    expect.stringMatching(/^parlour: Line 3:/),
  ]);
});

const packOf = (...puzzles) => JSON.stringify({ title: 'Class 4b', puzzles });
const QUEENS = { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' };

test('pack prints a link to the puzzles in their standard text', async () => {
  const { code, out } = await parlour(
    'pack',
    packOf(
      { game: 'Queener', board: 'xxyy\nxxyy\nzzww\nzzww', title: 'Four', note: 'for Monday' },
      { game: 'weathervane', board: JSON.parse(TWO_VANES) },
      { game: 'gemology', board: 'RE-ER-RE', swaps: '2' },
      { game: 'island', board: 'first-landing' },
    ),
  );
  expect([code, out]).toEqual([0, expect.stringMatching(/^\/pack#\S+\n$/)]);
  expect((await unpackLink(out.slice('/pack#'.length))).puzzles).toEqual([
    { ...QUEENS, title: 'Four' },
    { game: 'weathervane', board: TWO_VANES },
    { game: 'gemology', board: 'RE-ER-RE', swaps: 2 },
    { game: 'island', board: expect.stringContaining('"name":"First Landing"') },
  ]);
});

test.each([
  [{ game: 'weathervane', board: STUCK }, /solution|solved|onto the wind/],
  [{ game: 'queener', board: 'AABB-AABB-CCDD' }, /row/],
  [{ game: 'gemology', board: 'RE-ER-RE' }, /swaps/],
  [{ game: 'gemology', board: 'RE-ER-RE', swaps: 'few' }, /whole number/],
  [{ game: 'gemology', board: 'RE-EX-RE', swaps: 2 }, /X/],
  [{ game: 'fred', board: 'x' }, /must be weathervane, queener, gemology or island, not “fred”/],
])('pack names a bad puzzle from 1, and why: %j', async (bad, cause) => {
  const { code, out, err } = await parlour('pack', packOf(QUEENS, bad, QUEENS));
  expect([code, out, err]).toEqual([2, '', expect.stringMatching(/^parlour: Puzzle 2: .+\.\n$/)]);
  expect(err).toMatch(cause);
});
