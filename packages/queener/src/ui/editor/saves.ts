import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import type { NoLedger } from '../../ecs/drafting.ts';
import { painting, type Paint, type Sheet } from '../../rules/play/draft.ts';
import { sheetSchema } from '../library/myBoards.ts';

export const draftSaves = defineSaves<Sheet, Paint, NoLedger>({
  game: 'queener:editor',
  title: 'Queener editor',
  version: 1,
  puzzle: painting,
  setup: sheetSchema,
  move: v.object({ region: v.pipe(v.number(), v.integer()), cells: v.array(countSchema) }),
  ledger: v.object({}),
});
