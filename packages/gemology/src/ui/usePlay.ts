import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, freshSeed, useWorker, type Handlers, type SavedGame } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { tableActions } from '../ecs/actions.ts';
import type { Table } from '../ecs/history.ts';
import { Tweezers } from '../ecs/traits.ts';
import { canonicalBoard, gemsOf, parseBoard, type TableRequest } from '../rules/index.ts';
import { useLifts } from './hall/lifts.ts';
import type { Solver } from './solver.worker.ts';
import { spawnSolver } from './spawnSolver.ts';
import { resultOf } from './speech.ts';
import type { Gestures } from './table/TableScene.tsx';
import { useSwapping } from './useSwapping.ts';

/** Following on from a small table, an endless one has at least this many gems. */
const FEWEST_ENDLESS_GEMS = 15;

export interface Play {
  handlers: Handlers;
  gestures: Gestures;
  begin(table: Table): void;
  generate(request: TableRequest): Promise<void>;
  /** Undefined until lifts have been earned. */
  liftsLeft?: number;
  progress: ReactNode;
}

function announceMissingPart(): void {
  announceRefusal('Part of the game could not be loaded; reload to try again.');
}

/** Turns what the player asks for into actions, and says what came of each. */
export function usePlay(game: SavedGame<Table>): Play {
  const world = useWorld();
  const actions = useActions(tableActions);
  const worker = useWorker<Solver>(spawnSolver);
  const lifts = useLifts();
  const swapping = useSwapping({ onCleared, spendLift: lifts.spend });

  function onCleared(): string {
    const { setup, ledger } = actions.round();
    if (ledger.lifted) return '';
    const result = resultOf(setup, actions.state().used, ledger);
    const isBest = game.recordWin({ levelId: setup.id, board: canonicalBoard(setup.board) }, result);
    return isBest && !result.assisted ? 'A new best!' : '';
  }

  function begin(table: Table): void {
    // Picking the table in play is a Reset, and sheds no hint.
    if (table.id && table.id === actions.round().setup.id) actions.reset();
    else game.begin(table);
    const gems = gemsOf(parseBoard(table.board)).length;
    announce(`${table.name}: ${gems} gems, allowance ${table.swaps}. ${table.teaches ?? ''}`, {
      spokenOnly: true,
      clears: true,
    });
  }

  async function generate(request: TableRequest): Promise<void> {
    const table = await worker.run('Laying a table', (solver) => solver.generate(request));
    const { difficulty, seed } = request;
    if (table) begin({ ...table, name: `Endless, ${difficulty}, seed ${seed}`, difficulty });
  }

  function next(tables: readonly Table[]): void {
    const { id, board, difficulty = 'medium' } = actions.round().setup;
    const following = id && tables[tables.findIndex((table) => table.id === id) + 1];
    const gems = Math.max(gemsOf(parseBoard(board)).length, FEWEST_ENDLESS_GEMS);
    if (following) begin(following);
    else void generate({ gems, difficulty, seed: freshSeed() });
  }

  function lift(): void {
    if (lifts.left === 0) return announceRefusal('There are no lifts left today.');
    const held = actions.selected();
    const isInHand = !need(world, Tweezers).isInHand;
    actions.takeTweezers(isInHand);
    if (held) return swapping.choose(held);
    announce(
      isInHand ? 'Select the gem to lift. The game will not count for judging or records.' : 'No lift.',
    );
  }

  const handlers: Handlers = {
    ...swapping.handlers,
    hint: () =>
      void import('./hints.ts').then(({ giveHint }) => giveHint(world, worker), announceMissingPart),
    next: () => void import('../content/tables.ts').then(({ TABLES }) => next(TABLES), announceMissingPart),
    lift: lifts.earned ? lift : undefined,
  };
  const liftsLeft = lifts.earned ? lifts.left : undefined;
  return { handlers, gestures: swapping.gestures, begin, generate, liftsLeft, progress: worker.progress };
}
