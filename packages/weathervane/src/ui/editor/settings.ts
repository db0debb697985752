// The editor's keys and records, and with them the game's, for Settings.
import { t } from '@lingui/core/macro';
import { defineDrafts } from '@parlour/play/editor';
import { countSchema as count } from '@parlour/play/storage';
import { editorKeymap } from '@parlour/ui/editor';
import * as v from 'valibot';
import { draftHistory, TOOLS } from '../../ecs/drafting.ts';
import { editing } from '../../rules/design/edits.ts';
import { formatBoard } from '../../rules/text.ts';
import * as game from '../settings.ts';
import { boards, sheetSchema } from './boards.tsx';
import { TOOL_NAMES } from './words.ts';

export const keymap = editorKeymap({
  id: 'weathervane-editor',
  title: t`Weathervane editor`,
  bindings: [
    { id: 'use', label: t`Use the tool on this vane`, keys: ['Enter', 'Space'], isBasic: true },
    { id: 'turnBack', label: t`Turn the vane back`, keys: ['Shift+Enter', 'Shift+Space'] },
    { id: 'link', label: t`Link from this vane, and then to another`, keys: ['c'], isBasic: true },
    { id: 'cancel', label: t`Give up a link that is half drawn`, keys: ['Escape'] },
    { id: 'pin', label: t`Pin or unpin the vane`, keys: ['x'] },
    { id: 'add', label: t`Add a vane`, keys: ['a', '+'], isBasic: true },
    { id: 'remove', label: t`Remove the vane`, keys: ['Delete', 'Backspace', '-'] },
    { id: 'veer', label: t`Turn the wind clockwise`, keys: [']'] },
    { id: 'back', label: t`Turn the wind anticlockwise`, keys: ['['] },
    ...TOOLS.map((tool, at) => ({
      id: `tool-${tool}`,
      label: t`Tool: ${TOOL_NAMES[tool]}`,
      keys: [`${at + 1}`],
    })),
    { id: 'movers', label: t`Say this vane’s links`, keys: ['g'] },
    { id: 'nearest', label: t`Use the nearest start that can be solved`, keys: ['q'] },
  ],
});

export const drafts = defineDrafts({
  game: 'weathervane:editor',
  title: t`Weathervane editor`,
  rules: editing,
  history: draftHistory,
  sheet: sheetSchema,
  edit: v.union([
    v.object({ vane: count, direction: count }),
    v.object({ vane: count, isPinned: v.boolean() }),
    v.object({ from: count, to: count, isLinked: v.boolean() }),
    v.object({ added: count }),
    v.object({ removed: count }),
    v.object({ target: count }),
    v.object({ start: v.array(count) }),
  ]),
  sheetOf: (board, { name }) => ({ name, board: formatBoard(board) }),
});

export const keymaps = [game.keymap, keymap];

export const records = [game.saves, drafts.saves, boards.kept];
