// Queener for the command and the server. A drawing is a format that is read back, so it stays English.
import type { TextGame } from '@parlour/play/words';
import * as game from './game.ts';
import { formatBoard } from './rules/board.ts';
import { fault } from './rules/faults.ts';
import { columnOf, rowOf } from './rules/geometry.ts';
import { decodePicture } from './rules/picture/decode.ts';
import { pictureKind } from './rules/picture/file.ts';
import { readPicture } from './rules/picture/read.ts';
import type { Setup } from './rules/play/game.ts';
import { explain } from './words/faults.ts';

function summary({ solutions, difficulty }: game.Answer): string {
  if (solutions === 0) return 'No solution.';
  if (solutions > 1) return 'Several solutions; this is one of them.';
  return `One solution, ${difficulty ?? 'beyond the coach'}.`;
}

function draw(answer: game.Answer): string {
  const { board, queens } = answer;
  const drawRow = (letters: string, row: number): string =>
    [...letters]
      .map((letter, column) => ([queens?.[row]].flat().includes(column) ? `[${letter}]` : ` ${letter} `))
      .join('');
  const [stars, plain] = board.includes('*') ? board.split('*') : [undefined, board];
  const rows = plain.split('-').map((letters, row) => drawRow(letters, row).trimEnd());
  const columns = queens
    ? [
        `Queens, row by row, in columns ${queens.map((row) => [row].flat().join(' and ')).join(', ')}, counting from 0.`,
      ]
    : [];
  return [...(stars ? [`${stars} stars`, ''] : []), ...rows, '', summary(answer), ...columns].join('\n');
}

function read(bytes: Uint8Array): string {
  const { board, doubts } = readPicture(decodePicture(bytes));
  if (doubts.length === 0) return formatBoard(board);
  const [row, column] = [rowOf(board.size, doubts[0]), columnOf(board.size, doubts[0])];
  throw fault({ code: 'picture-unclear', count: doubts.length, row, column });
}

export const queener: TextGame<Setup, game.Answer> = {
  ...game,
  explain,
  terminal: { size: 'the side', draw, picture: { is: (bytes) => pictureKind(bytes) !== undefined, read } },
};
