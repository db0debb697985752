import { t } from '@lingui/core/macro';
import { countSchema, defineSaves } from '@parlour/play/storage';
import type { View } from '@parlour/ui';
import * as v from 'valibot';
import { history } from '../ecs/history.ts';
import { check, id, litIn, make, options, puzzle } from '../game.ts';
import { explain } from '../text.ts';
import { card, describeRow } from './card.tsx';

const solver = { ...make, check: check.puzzle };

export const view: View<string, number, object> = {
  puzzle,
  options,
  solver,
  paper: () => import('./paper.tsx'),
  saves: defineSaves({
    game: id,
    title: t`Lamps`,
    history,
    identify: (board) => ({ board }),
    nameOf: (row) => t`Row ${row}`,
    setup: v.pipe(v.string(), v.regex(/^[01]+$/)),
    move: countSchema,
    ledger: v.object({}),
  }),
  keymap: {
    id,
    title: t`Lamps`,
    bindings: [{ id: 'press', label: t`Press the lamp`, keys: ['Enter'], isBasic: true }],
  },
  words: {
    explain,
    size: t`Lamps`,
    detail: describeRow,
    goal: () => card.rule,
    standing: (world) => t`${litIn(history.actions(world).state())} lit.`,
    move: (_, lamp) => t`lamp ${lamp + 1}.`,
    result: card.describeResult,
  },
};
