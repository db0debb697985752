import { announce, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { cursorCell, readShownBoard } from '../../ecs/sockets.ts';
import { readBeside, readColumn, readKinds, readRow, readTable } from './reading.ts';

/** Answers the keys that ask about the table. `aside` follows the count of each kind. */
export function answerQuestions(world: World, aside: () => string): Handlers {
  return {
    readRow: () => announce(readRow(readShownBoard(world), cursorCell(world)[0])),
    readColumn: () => announce(readColumn(readShownBoard(world), cursorCell(world)[1])),
    readBeside: () => announce(readBeside(readShownBoard(world), cursorCell(world))),
    readKinds: () => announce(`${readKinds(readShownBoard(world))} ${aside()}`),
    // A full table runs to hundreds of words, which would only repeat what is in sight.
    readTable: () => announce(readTable(readShownBoard(world)), { spokenOnly: true }),
  };
}
