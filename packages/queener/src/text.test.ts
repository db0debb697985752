import { checkOptions } from '@parlour/play';
import { expect, test } from 'vitest';
import { parseBoard } from './rules/board.ts';
import { asJpeg, asPng, drawBoard } from './rules/testing/pictures.ts';
import { worded } from './testing/refusals.ts';
import { queener } from './text.ts';

const { help, make, options, terminal } = queener;
const generate = (asked) => help.answer(make.generate(checkOptions(options, asked)));

test.each([
  [
    'wwwbc\nwwbbc\ndddec\ndddee\ndddee',
    { board: 'AAABC-AABBC-DDDEC-DDDEE-DDDEE', solutions: 1, queens: [0, 2, 4, 1, 3], difficulty: 'easy' },
  ],
  [
    'AABB-AABB-CCDD-CCDD',
    { board: 'AABB-AABB-CCDD-CCDD', solutions: 2, queens: expect.any(Array), difficulty: null },
  ],
  ['ABCC-CCCC-CCDD-CCDD', { board: 'ABCC-CCCC-CCDD-CCDD', solutions: 0, queens: null, difficulty: null }],
])('solves %j', (text, answer) => {
  expect(help.solve(text)).toEqual(answer);
});

test('what it generates is what solving that board gives, 8×8 unless asked', () => {
  const made = generate({ seed: 1 });
  expect(made.queens).toHaveLength(8);
  expect(help.solve(made.board)).toEqual(made);
  expect(generate({ seed: 1, size: 6, difficulty: 'Hard' }).difficulty).toBe('hard');
});

test('an unknown difficulty is refused with the choices', () => {
  expect(worded(() => generate({ seed: 1, difficulty: 'evil' }))).toThrow(
    'The difficulty must be easy, medium, hard or expert, not “evil”.',
  );
});

test('the drawing brackets the queens, and says where they are in words', () => {
  expect(terminal.draw(help.solve('AAABC-AABBC-DDDEC-DDDEE-DDDEE')).split('\n')).toEqual([
    '[A] A  A  B  C',
    ' A  A [B] B  C',
    ' D  D  D  E [C]',
    ' D [D] D  E  E',
    ' D  D  D [E] E',
    '',
    'One solution, easy.',
    'Queens, row by row, in columns 0, 2, 4, 1, 3, counting from 0.',
  ]);
});

test('a symmetric board is the same after a half turn', () => {
  const { regions } = parseBoard(generate({ seed: 1, style: 'symmetric' }).board);
  const turned = regions.toReversed();
  expect(turned.map((region) => turned.indexOf(region))).toEqual(
    regions.map((region) => regions.indexOf(region)),
  );
});

const PICTURED = 'AAABC-AABBC-DDDEC-DDDEE-DDDEE';

test('a PNG or a JPEG is solved as its text would be', () => {
  const picture = drawBoard(parseBoard(PICTURED));
  for (const file of [asPng(picture), asJpeg(picture, 70)]) {
    expect(terminal.picture.is(file)).toBe(true);
    expect(help.solve(terminal.picture.read(file))).toEqual(help.solve(PICTURED));
  }
  expect(terminal.picture.is(Buffer.from(PICTURED))).toBe(false);
});

test('a doubtful picture is refused, naming the cell', () => {
  const picture = drawBoard(parseBoard(PICTURED), { heavy: 1, tints: { 16: [160, 205, 190] } });
  expect(worded(() => terminal.picture.read(asPng(picture)))).toThrow('unclear at 1 cell (row 3, column 1,');
});
