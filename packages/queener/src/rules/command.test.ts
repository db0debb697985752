import { expect, test } from 'vitest';
import { command } from './command.ts';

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
  expect(command.solve(text)).toEqual(answer);
});

test('what it generates is what solving that board gives, 8×8 unless asked', () => {
  const made = command.generate({ seed: 1 });
  expect(made.queens).toHaveLength(8);
  expect(command.solve(made.board)).toEqual(made);
  expect(command.generate({ seed: 1, size: 6, difficulty: 'Hard' }).difficulty).toBe('hard');
});

test('an unknown difficulty is refused with the choices', () => {
  expect(() => command.generate({ seed: 1, difficulty: 'evil' })).toThrow(
    'Unknown difficulty "evil": choose easy, medium, hard or expert.',
  );
});

test('the drawing brackets the queens, and says where they are in words', () => {
  expect(command.draw(command.solve('AAABC-AABBC-DDDEC-DDDEE-DDDEE')).split('\n')).toEqual([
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
