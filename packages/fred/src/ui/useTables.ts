import { coversOf } from '@parlour/play/storage';
import type { Session } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { fredActions } from '../ecs/actions.ts';
import type { Setup, Table } from '../rules/index.ts';
import { dealAfresh, followOptions } from './deal.ts';
import { puzzle } from '../game.ts';
import { saves } from './records.ts';

interface Tables {
  /** Goes to a table's game as it was left, or deals one. The table in play is left alone. */
  choose(table: Table): void;
  resume(slot: string): void;
  leaveChallenge(): void;
}

export function useTables(session: Session<Setup>): Tables {
  const world = useWorld();
  const { noteSwitch } = useActions(fredActions);

  function arrive(): void {
    if (fredActions(world).game().setup.toBeat === undefined) followOptions(world);
    noteSwitch();
  }

  function open(setup: Setup): void {
    if (saves.locate(setup).id === saves.locate(session.setup).id) return;
    void session.open(() => setup);
    arrive();
  }

  function resume(slot: string): void {
    if (slot === session.slot) return;
    session.resume(slot);
    arrive();
  }

  return {
    choose: (table) => open(dealAfresh(table)),
    resume,
    leaveChallenge() {
      const last = coversOf(saves.game).find(({ id }) => id.startsWith('level:'));
      if (last) resume(last.slot);
      else open(puzzle.first);
    },
  };
}
