import { t } from '@lingui/core/macro';
import { defineSaves } from '@parlour/play/storage';
import type { Keymap } from '@parlour/ui';
import * as v from 'valibot';
import { SCENARIOS, SQUARE_LANDING } from '../content/scenarios.ts';
import { history, type Step } from '../ecs/history.ts';
import { id, type Aid } from '../game.ts';
import type { Content } from '../rules/content.ts';
import { among, formatScenario } from '../rules/scenario-shape.ts';
import { contentSchema, firstVersionSchema, snapshotSchema, stepSchema } from '../saves/schema.ts';
import { nameOf } from '../words/levels.ts';

const PALETTE_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

export const keymap: Keymap = {
  id: 'island',
  title: t`Island`,
  bindings: [
    ...PALETTE_KEYS.map((key, at) => ({ id: `kind${at}`, label: t`Choose building ${key}`, keys: [key] })),
    { id: 'place', label: t`Build here`, keys: ['Enter'], isBasic: true },
    { id: 'demolish', label: t`Demolish, or drop a plan`, keys: ['x', 'Delete'] },
    { id: 'clear', label: t`Choose nothing`, keys: ['Escape'] },
    { id: 'plan', label: t`Plan now, pay later`, keys: ['q'] },
    { id: 'pause', label: t`Pause or run`, keys: ['Space'], isBasic: true },
    { id: 'speed', label: t`Change speed`, keys: ['f'] },
    { id: 'step', label: t`Run a single step`, keys: ['t'] },
    { id: 'back', label: t`Go back ten seconds`, keys: ['['] },
    { id: 'rewind', label: t`Rewind`, keys: ['{'] },
    { id: 'toEvent', label: t`Run to the next event`, keys: [']'] },
    { id: 'toEnd', label: t`Run to the end`, keys: ['}'] },
    { id: 'retry', label: t`Try again, with this layout as a plan`, keys: ['k'] },
    { id: 'review', label: t`Why was I slow?`, keys: ['v'] },
    { id: 'shareTown', label: t`Copy a link to this town`, keys: ['c'] },
    { id: 'watch', label: t`Watch the link’s town (counts as help)`, keys: ['='] },
    { id: 'spot', label: t`Jump to the next free spot`, keys: ['j'] },
    { id: 'problem', label: t`Jump to the next problem`, keys: ['p'] },
    { id: 'building', label: t`Jump to the next building`, keys: ['b'] },
    { id: 'inspect', label: t`Inspect this cell`, keys: ['i'] },
    { id: 'around', label: t`Say what is around`, keys: ['a'] },
    { id: 'row', label: t`Say what is in this row`, keys: ['o'] },
    { id: 'report', label: t`Say gold, people, time and stock`, keys: ['g'] },
    { id: 'events', label: t`Say the latest messages`, keys: ['e'] },
  ],
};

export const saves = defineSaves<Content, Step, Aid>({
  game: id,
  title: t`Island`,
  history,
  identify(content) {
    if (among([SQUARE_LANDING], content)) return { level: content.id, variant: 'square' };
    return among(SCENARIOS, content) ? { level: content.id } : { board: formatScenario(content) };
  },
  boardOf: (content) => formatScenario({ ...content, id: 'any', name: 'Any' }),
  nameOf,
  setup: contentSchema,
  move: stepSchema,
  ledger: v.object({ hinted: v.boolean() }),
  snapshot: snapshotSchema,
  firstVersion: firstVersionSchema,
});
