import type { GenerateRequest } from '@parlour/play';
import { cursorActions, need } from '@parlour/play/ecs';
import {
  announce,
  announceRefusal,
  announceTravel,
  freshSeed,
  useWorker,
  type Handlers,
  type SavedGame,
} from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { levels } from '../content/levels.ts';
import { vaneActions } from '../ecs/actions.ts';
import { Score } from '../ecs/traits.ts';
import type { Level } from '../rules/level.ts';
import { formatBoard } from '../rules/text.ts';
import { spawnSolver } from './savedGame.ts';
import type { Solver } from './solver.worker.ts';
import {
  describeLevel,
  describeMovers,
  describeTurn,
  describeVillage,
  resultOf,
  withNumbers,
} from './speech.ts';

export interface Play {
  handlers: Handlers;
  turn(vane: number): void;
  begin(level: Level): void;
  generate(request: GenerateRequest): Promise<void>;
  progress: ReactNode;
}

/** Turns what the player asks for into actions, and says what came of each. */
export function usePlay(game: SavedGame<Level>): Play {
  const world = useWorld();
  const actions = useActions(vaneActions);
  const { cursor } = useActions(cursorActions);
  const worker = useWorker<Solver>(spawnSolver);

  function turn(vane: number): void {
    const outcome = actions.play(vane);
    if (!outcome.ok) return announceRefusal(outcome.reason);
    const { won, winLine, level } = outcome.state;
    if (!won) return announce(describeTurn(outcome.state, vane), { sound: 'move' });
    const result = resultOf(need(world, Score));
    const isBest = game.recordWin({ levelId: level.id, board: formatBoard(level) }, result);
    announce(`${result.perfect ? 'Perfect! ' : ''}${isBest ? 'A new best! ' : ''}${winLine}`, {
      sound: 'win',
    });
  }

  function begin(level: Level): void {
    game.begin(level);
    announce(`${describeLevel(level)} ${level.lesson ?? ''}`, { spokenOnly: true, clears: true });
  }

  async function generate(request: GenerateRequest): Promise<void> {
    const level = await worker.run('Building a village', (solver) => solver.generate(request));
    if (level) begin(level);
  }

  function next(): void {
    const { id, start } = actions.round().setup;
    const following = id && levels[levels.findIndex((level) => level.id === id) + 1];
    if (following) begin(following);
    else void generate({ size: Math.max(start.length, 4), seed: freshSeed() });
  }

  async function hint(): Promise<void> {
    const asked = actions.state();
    if (asked.won) return announceRefusal('Every vane is already on the wind.');
    const found = await worker.run('Thinking', (solver) => solver.hint(asked));
    // The player may have moved on while the worker thought.
    if (!found || JSON.stringify(actions.state()) !== JSON.stringify(asked)) return;
    actions.takeHint(found.vane);
    announce(withNumbers(found), { sound: 'hint' });
  }

  const describeTravel = (verb: string) => (vane: number | null) => {
    const state = actions.state();
    return `${verb}. ${vane === null ? describeLevel(state.level) : state.winLine || describeTurn(state, vane)}`;
  };

  const handlers: Handlers = {
    turn: () => turn(cursor()),
    movers: () => announce(describeMovers(actions.state(), cursor())),
    survey: () => announce(describeVillage(actions.state())),
    undo: ({ held }) => announceTravel(actions.undo(held), describeTravel('Undone')),
    redo: ({ held }) => announceTravel(actions.redo(held), describeTravel('Redone')),
    restart() {
      actions.restartLevel();
      announce('Restarted.', { sound: 'undo' });
    },
    hint: () => void hint(),
    next,
  };
  return { handlers, turn, begin, generate, progress: worker.progress };
}
