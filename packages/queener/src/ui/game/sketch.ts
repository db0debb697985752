// A linked board is drawn first and judged after.
import { isInputError } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { Opened, SKETCH } from '@parlour/play/session';
import type { World } from 'koota';
import { history } from '../../ecs/history.ts';
import { formatBoard, parseBoard } from '../../rules/board.ts';
import { readCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { inPreferredMode } from './preferences.ts';
import type { Turns } from './turns.ts';

/** Only board text as Parlour writes it is drawn early. Any other form needs the worker's reader. */
export function sketchOf(params: URLSearchParams): Setup | undefined {
  const text = params.get('board') ?? '';
  try {
    const board = parseBoard(text);
    if (formatBoard(board) !== text) return undefined;
    const credits = readCredits(params, board.size);
    return inPreferredMode({
      name: 'Board',
      board: text,
      difficulty: null,
      solution: [],
      unique: false,
      credits,
    });
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** Input on a sketch waits for the verdict, and is forgotten if another board, or a game begun, takes its place. */
export function holdWhileSketched(world: World, turns: Turns): void {
  if (need(world, Opened).slot !== SKETCH) return;
  const { round } = history.actions(world);
  const sketched = round().setup.board;
  const judged = new Promise<void>((resolve) => {
    const stop = world.onChange(Opened, () => {
      stop();
      const { setup, played } = round();
      if (setup.board !== sketched || played > 0) turns.dropForBoard();
      resolve();
    });
  });
  turns.take(() => judged);
}
