/**
 * `pnpm bench:pictures [FOLDER]`. Beside each PNG or JPEG in FOLDER, a `.txt` of the same name holds its board;
 * a picture without one should be refused. With no folder, it draws some levels on phone screens.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isInputError } from '@parlour/play';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import { LEVELS } from '../src/content/levels.ts';
import { formatBoard, parseBoard } from '../src/rules/board.ts';
import { decodePicture } from '../src/rules/picture/decode.ts';
import type { Pixels } from '../src/rules/picture/pixels.ts';
import { readPicture } from '../src/rules/picture/read.ts';
import { readBoard } from '../src/rules/reader/read.ts';
import { asJpeg, drawBoard } from '../src/rules/testing/pictures.ts';

interface Case {
  name: string;
  file: Uint8Array;
  expected?: string;
}

function casesIn(folder: string): Case[] {
  return readdirSync(folder)
    .filter((name) => /\.(png|jpe?g)$/i.test(name))
    .map((name) => {
      const label = join(folder, name.replace(/\w+$/, 'txt'));
      const expected = existsSync(label) ? formatBoard(readBoard(readFileSync(label))) : undefined;
      return { name, file: readFileSync(join(folder, name)), expected };
    });
}

function drawnCases(): Case[] {
  return LEVELS.filter((_, at) => at % 20 === 0).map(({ id: name, board: expected }) => {
    const board = parseBoard(expected);
    const look = { width: 1080, height: 2400, left: 60, top: 460, cell: 960 / board.size, thin: 2, heavy: 7 };
    return { name, file: asJpeg(drawBoard(board, look), 80), expected };
  });
}

function outcomeOf(picture: Pixels, expected?: string): 'exact' | 'doubted' | 'refused' | 'wrong' {
  try {
    const { board, doubts } = readPicture(picture);
    if (doubts.length > 0) return 'doubted';
    return formatBoard(board) === expected ? 'exact' : 'wrong';
  } catch (error) {
    if (isInputError(error)) return 'refused';
    throw error;
  }
}

const [folder] = process.argv.slice(2);
const results = (folder ? casesIn(folder) : drawnCases()).map(({ name, file, expected }) => {
  const picture = decodePicture(file);
  const before = process.cpuUsage();
  const outcome = outcomeOf(picture, expected);
  const ms = process.cpuUsage(before).user / 1000;
  if (outcome !== (expected ? 'exact' : 'refused')) console.log(`${outcome}: ${name}`);
  return { outcome, ms, hasBoard: expected !== undefined, isPhone: picture.height > 1.7 * picture.width };
});

const count = (outcome: string): number => results.filter((result) => result.outcome === outcome).length;
const boards = results.filter(({ hasBoard }) => hasBoard);
const phones = boards.filter(({ isPhone }) => isPhone).map(({ ms }) => ms);
console.log(`${results.length} pictures: ${count('doubted')} doubted, ${count('refused')} refused`);
report('Exact', `${count('exact')} of ${boards.length}`);
report('Wrong', `${count('wrong')}`);
if (phones.length > 0) {
  const { median, worst } = spreadOf(phones);
  const figure = `median ${formatMs(median)}, worst ${formatMs(worst)} of processor time, over ${phones.length}`;
  report('A phone screen', figure);
}
