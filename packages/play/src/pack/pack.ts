// A pack is a title and some puzzles in order. Its shape is read without any game, and each puzzle by its own.
import { queryOf, type Puzzle, type Terms } from '../game.ts';
import { checkInputSize, InputError, isInputError, legible, type Fact } from '../input.ts';

export const MOST_PUZZLES = 100;
export const LONGEST_TITLE = 100;

export type PackPuzzle = Terms & { game: string; title?: string };

export interface Pack {
  title: string;
  puzzles: PackPuzzle[];
}

export type PackFault =
  | { code: 'empty-pack-file' | 'cut-pack' | 'not-a-pack' | 'untitled-pack' | 'no-puzzles' | 'several-packs' }
  | { code: 'newer-pack-link' }
  | { code: 'not-a-puzzle' | 'gameless' | 'boardless' | 'title-not-text' | 'overlong-title' }
  | { code: 'pack-syntax'; line: number; column: number }
  | { code: 'pack-field-twice'; name: string }
  | { code: 'many-puzzles'; count: number }
  /** `number` counts from 1. The cause may be one of the game's own. */
  | { code: 'bad-puzzle'; number: number; game?: string; cause: Fact };

export const packFault = (fact: PackFault): InputError => new InputError(fact);

/** A fault in one puzzle, as the pack's. Any other error is left as it is. */
export const numbered = (error: unknown, at: number, game?: string): unknown =>
  isInputError(error) ? packFault({ code: 'bad-puzzle', number: at + 1, game, cause: error.fact }) : error;

export const plainName = (name: string): string => name.trim().toLowerCase();

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const fieldsOf = (value: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(value).map(([name, held]) => [plainName(name), held]));

const isScalar = (value: unknown): value is string | number => ['string', 'number'].includes(typeof value);

function titleIn(value: unknown): string {
  if (!isScalar(value ?? '')) throw packFault({ code: 'title-not-text' });
  const title = legible(String(value ?? '')).normalize();
  if ([...title].length > LONGEST_TITLE) throw packFault({ code: 'overlong-title' });
  return title;
}

/** People write a board that is JSON as it is, and a grid as a list of its rows. */
function boardText(board: unknown): string {
  if (Array.isArray(board) && board.every((row) => typeof row === 'string')) return board.join('-');
  return typeof board === 'string' ? board : board ? JSON.stringify(board) : '';
}

function puzzleIn(value: unknown): PackPuzzle {
  if (!isObject(value)) throw packFault({ code: 'not-a-puzzle' });
  const { game, board, title, ...rest } = fieldsOf(value);
  if (typeof game !== 'string' || !game.trim()) throw packFault({ code: 'gameless' });
  if (!boardText(board).trim()) throw packFault({ code: 'boardless' });
  const terms = Object.entries(rest).flatMap(([name, held]) =>
    held === null ? [] : [[name, isScalar(held) ? held : JSON.stringify(held)]],
  );
  const name = titleIn(title);
  return {
    game: plainName(game),
    board: boardText(board),
    ...Object.fromEntries(terms),
    ...(name && { title: name }),
  };
}

/** Throws if a pack could not hold these puzzles. */
export function checkRoom(puzzles: readonly unknown[]): void {
  if (puzzles.length > MOST_PUZZLES) throw packFault({ code: 'many-puzzles', count: puzzles.length });
  checkInputSize(JSON.stringify(puzzles).length);
}

/** The pack in some JSON, with its puzzles still to be checked. */
export function packIn(value: unknown): Pack {
  const { title, puzzles } = isObject(value) ? fieldsOf(value) : ({} as Record<string, unknown>);
  if (!Array.isArray(puzzles)) throw packFault({ code: 'not-a-pack' });
  if (!titleIn(title)) throw packFault({ code: 'untitled-pack' });
  if (puzzles.length === 0) throw packFault({ code: 'no-puzzles' });
  checkRoom(puzzles);
  return {
    title: titleIn(title),
    puzzles: puzzles.map((puzzle, at) => {
      try {
        return puzzleIn(puzzle);
      } catch (error) {
        throw numbered(error, at);
      }
    }),
  };
}

/** The parts of a game's definition that a pack needs, here or in a worker. */
interface PackGame {
  puzzle: Puzzle<unknown>;
  read(query: string): unknown;
  check(terms: Terms): Terms | Promise<Terms>;
}

/** The puzzle in its standard text, with only the fields that its game has, and its setup. */
export async function openPuzzle(
  { puzzle, read, check }: PackGame,
  given: PackPuzzle,
): Promise<{ puzzle: PackPuzzle; setup: unknown }> {
  const { game, board, title } = given;
  const named = (puzzle.terms ?? []).filter((name) => name in given);
  const terms = Object.fromEntries(named.map((name) => [name, Number(given[name])]));
  const setup = await read(queryOf({ board, ...terms }));
  // A term that was left out is not taken from the reader, which would make one up.
  const standard = await check({ ...terms, board: puzzle.write(setup).board });
  return { puzzle: { game, ...standard, ...(title && { title }) }, setup };
}

/** The pack with every puzzle as `open` gives it. The first that is refused is named. */
export async function checkPack(
  { title, puzzles }: Pack,
  open: (puzzle: PackPuzzle) => Promise<{ puzzle: PackPuzzle }>,
): Promise<Pack> {
  const checked: PackPuzzle[] = [];
  for (const [at, given] of puzzles.entries()) {
    try {
      checked.push((await open(given)).puzzle);
    } catch (error) {
      throw numbered(error, at, given.game);
    }
  }
  checkRoom(checked);
  return { title, puzzles: checked };
}
