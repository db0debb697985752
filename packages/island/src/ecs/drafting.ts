import { cursorActions, need, put, replayHistory } from '@parlour/play/ecs';
import { drafting, type DraftLedger, type Sheet } from '@parlour/play/editor';
import { trait } from 'koota';
import type { Content } from '../rules/content.ts';
import { editing, type Edit, type EditRefusal } from '../rules/design.ts';
import { Scenario } from './traits.ts';

/** What a tap puts down: land by its sign, a kind of building, or with a null `kind` nothing. */
export type Tool = { land: string } | { kind: string | null };
export const InHand = trait((): Tool => ({ land: '.' }));

export const draftHistory = replayHistory<Sheet, Content, Edit, DraftLedger, EditRefusal>({
  play: drafting(editing),
  build() {},
  show(world, content) {
    const { width, height } = content.island;
    put(world, Scenario, content);
    cursorActions(world).shapeGrid(width, width * height);
  },
  read: (world) => need(world, Scenario),
});
