// The editor's keys and records, and with them the game's, for Settings.
import { t } from '@lingui/core/macro';
import { defineDrafts } from '@parlour/play/editor';
import { countSchema as count } from '@parlour/play/storage';
import { sweepBindings } from '@parlour/ui';
import { editorKeymap } from '@parlour/ui/editor';
import * as v from 'valibot';
import { draftHistory } from '../../ecs/drafting.ts';
import { editing } from '../../rules/design.ts';
import { formatScenario, kindShape } from '../../rules/scenario-shape.ts';
import { TERRAIN_BY_SIGN } from '../../rules/terrain.ts';
import { TERRAINS } from '../../words/names.ts';
import * as game from '../settings.ts';
import { boards, sheetSchema } from './boards.tsx';

export const SIGNS = ['.', 'T', '#', '~'];

export const keymap = editorKeymap({
  id: 'island-editor',
  title: t`Island editor`,
  bindings: [
    { id: 'use', label: t`Use the tool here`, keys: ['Enter', 'Space'], isBasic: true },
    ...sweepBindings(t`Paint`),
    { id: 'fill', label: t`Fill the patch with the land in hand`, keys: ['f'] },
    ...SIGNS.map((sign, at) => ({
      id: `land${at}`,
      label: t`Take up ${TERRAINS[TERRAIN_BY_SIGN[sign]]}`,
      keys: [`${at + 1}`],
    })),
    { id: 'nextKind', label: t`Take up the next building`, keys: ['b'], isBasic: true },
    { id: 'previousKind', label: t`Take up the previous building`, keys: ['Shift+b'] },
    { id: 'demolish', label: t`Demolish`, keys: ['x', 'Delete'] },
    { id: 'row', label: t`Say what is in this row`, keys: ['o'] },
    { id: 'terms', label: t`Stock, goal and size`, keys: ['g'] },
  ],
});

export const drafts = defineDrafts({
  game: 'island:editor',
  title: t`Island editor`,
  rules: editing,
  history: draftHistory,
  sheet: sheetSchema,
  edit: v.union([
    v.object({ land: v.picklist(SIGNS), cells: v.array(count) }),
    v.object({ kind: v.nullable(v.string()), cell: count }),
    v.object({
      terms: v.object({
        goods: v.array(v.string()),
        kinds: v.array(kindShape),
        width: count,
        height: count,
        gold: count,
        goal: count,
        stock: v.record(v.string(), count),
      }),
    }),
  ]),
  sheetOf: (content, { name }) => ({ name, board: formatScenario(content) }),
});

export const keymaps = [game.keymap, keymap];

export const records = [game.saves, drafts.saves, boards.kept];
