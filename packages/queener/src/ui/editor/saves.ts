import { t } from '@lingui/core/macro';
import type { Timeline } from '@parlour/play';
import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { draftHistory, type DraftLedger } from '../../ecs/drafting.ts';
import type { Edit } from '../../rules/design/edits.ts';
import type { Sheet } from '../../rules/play/draft.ts';
import { coloursSchema, contentOf, sheetSchema } from '../library/myBoards.ts';

const region = v.pipe(v.number(), v.integer());
const cells = v.array(countSchema);
const paint = v.object({ region, cells });

type Drafts = Timeline<Sheet, Edit, DraftLedger>;

/** Version 1 had every draft on one timeline. Each round of it becomes a draft, even where two began alike. */
const firstVersion = v.pipe(
  v.object({
    rounds: v.array(
      v.object({ setup: sheetSchema, moves: v.array(paint), played: countSchema, ledger: v.object({}) }),
    ),
    current: countSchema,
  }),
  v.check(
    ({ rounds, current }) =>
      current < rounds.length &&
      rounds.every((round) => round.played <= round.moves.length && draftHistory.isSound(round)),
  ),
  v.transform(({ rounds, current }): Drafts => ({
    rounds: rounds.map((round, take) => ({ ...round, setup: { ...round.setup, take } })),
    current,
  })),
);

export const draftSaves = defineSaves<Sheet, Edit, DraftLedger>({
  game: 'queener:editor',
  title: t`Queener editor`,
  history: draftHistory,
  identify: (sheet) => ({ board: [contentOf(sheet), sheet.id, sheet.take ?? 0].join(' ') }),
  nameOf: ({ name }) => name || t`Your board`,
  setup: sheetSchema,
  move: v.union([
    paint,
    v.object({ changes: v.array(v.object({ cell: countSchema, region })) }),
    v.object({ locks: v.boolean(), cells }),
    v.object({ confirmed: cells }),
    v.object({ size: countSchema }),
    v.object({ details: v.object({ name: v.string(), author: v.string(), colours: coloursSchema }) }),
  ]),
  ledger: v.object({ keptAs: v.optional(v.string()) }),
  firstVersion,
});
