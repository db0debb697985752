import { isSame } from '@parlour/play';
import { need, put, replayHistory, setTag } from '@parlour/play/ecs';
import { drafting, type DraftLedger, type Sheet } from '@parlour/play/editor';
import { createActions, trait, type World } from 'koota';
import { editing, type Edit, type EditRefusal } from '../rules/design/edits.ts';
import { timesTurned, type Board } from '../rules/level.ts';
import { raiseVillage, vanesOf } from './actions.ts';
import { Gears, Heading, IsChosen, IsPinned, Turned, Wind } from './traits.ts';

/** What a tap on a vane does. */
export const TOOLS = ['turn', 'link', 'pin', 'remove'] as const;
export type Tool = (typeof TOOLS)[number];
export const InHand = trait((): { tool: Tool } => ({ tool: 'turn' }));

function read(world: World): Board {
  const vanes = vanesOf(world);
  return {
    start: vanes.map((vane) => need(vane, Heading).direction),
    links: vanes.map((vane) => need(vane, Gears).links),
    pinned: vanes.flatMap((vane, index) => (vane.has(IsPinned) ? index : [])),
    target: world.get(Wind)?.target ?? 0,
  };
}

export const draftHistory = replayHistory<Sheet, Board, Edit, DraftLedger, EditRefusal>({
  play: drafting(editing),
  build() {},
  show(world, board) {
    const { links, pinned } = read(world);
    if (!isSame([links, pinned], [board.links, board.pinned])) raiseVillage(world, board);
    put(world, Wind, { target: board.target });
    vanesOf(world).forEach((vane, index) => put(vane, Heading, { direction: board.start[index] }));
  },
  read,
});

export const draftActions = createActions((world) => {
  /** Picks out the vane that a link is being drawn from. */
  const choose = (chosen?: number): void =>
    vanesOf(world).forEach((vane, index) => setTag(vane, IsChosen, index === chosen));
  return {
    choose,
    chosen(): number | undefined {
      const index = vanesOf(world).findIndex((vane) => vane.has(IsChosen));
      return index < 0 ? undefined : index;
    },
    takeUp(tool: Tool): void {
      choose();
      put(world, InHand, { tool });
    },
    showTurns: (turns: number[]) =>
      vanesOf(world).forEach((vane, index) => put(vane, Turned, { times: timesTurned(turns, index) })),
  };
});
