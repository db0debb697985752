import { t } from '@lingui/core/macro';
import { legible, type Fields } from '@parlour/play';
import { countSchema, defineRecord, defineTimeline } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { useStore } from '@parlour/ui';
import * as v from 'valibot';
import { EMPTY_LAYOUT } from '../../ecs/layout.ts';
import type { Ledger } from '../../game.ts';
import { parseBoard } from '../../rules/board.ts';
import { checkSolution } from '../../rules/faults.ts';
import type { Move, Swap } from '../../rules/moves.ts';
import { MAX_SWAPS, type Table } from '../../rules/puzzle.ts';
import { trimTable } from '../../rules/seating.ts';

import { fieldsOf } from '../../rules/text/query.ts';
import { NO_ID_YET } from '../hall/place.ts';
import { useListing, type Listing, type Test } from '../hall/post/listing.ts';
import { gameShape, swapSchema } from '../saves.ts';

const STAGES = ['editing', 'solving', 'solved', 'open'] as const;

/**
 * How far the design in hand has come. Only the designer's own solve takes it from solving to solved.
 * `open` means that its link has been asked for: how it stands in the hall is for `listingOf` to say.
 */
export interface Bench {
  title: string;
  stage: (typeof STAGES)[number];
  /** The layout last tried or opened, which the fields below belong to. */
  board: string;
  /** The designer's swaps; none before a solve. */
  solution: readonly Swap[];
  /** An allowance asked for over the solution's length, else 0. */
  raised: number;
  /** Its id in the hall, on a bench stored before the player's record kept what was closed. */
  designId?: string;
}

export const isSolved = ({ stage }: Bench): boolean => stage === 'solved' || stage === 'open';

/** A bench that names a design which its player no longer has open was sent, and has closed. */
export function useBenchListing({ board, designId }: Bench): Listing {
  const listing = useListing(board);
  const isKnown = useStore(playerRecord)?.id !== undefined;
  return listing.state === 'unsent' && designId && isKnown ? { state: 'closed' } : listing;
}

/** The one state that the designer shows: the bench's own stage until the hall has a say. */
export function stepOf(
  { stage }: Bench,
  { state }: Listing,
): Exclude<Bench['stage'], 'open'> | Listing['state'] {
  const isLive = state === 'open' || state === 'waiting' || state === 'closing';
  return stage === 'open' || (stage === 'solved' && isLive) ? state : stage;
}

/** 0 while there is neither a solve nor an imported allowance to go by. */
export const allowanceOf = ({ solution, raised }: Bench): number => Math.max(solution.length, raised);

/** Throws for a bench that the designer could not have left. */
function isSound(bench: Bench): boolean {
  parseBoard(bench.board);
  if (isSolved(bench)) checkSolution({ board: bench.board, swaps: allowanceOf(bench) }, bench.solution);
  return bench.raised <= MAX_SWAPS;
}

export const benchRecord = defineRecord<Bench>({
  key: 'gemology:bench',
  label: t`The progress of your Gemology design`,
  version: 1,
  schema: v.pipe(
    v.object({
      title: v.string(),
      stage: v.picklist(STAGES),
      board: v.string(),
      solution: v.array(swapSchema),
      raised: countSchema,
      designId: v.optional(v.string()),
    }),
    v.check((bench) => isSound(bench)),
  ),
  empty: { title: '', stage: 'editing', board: EMPTY_LAYOUT.board, solution: [], raised: 0 },
});

export function changeBench(change: Partial<Bench>): void {
  benchRecord.update((bench) => ({ ...bench, ...change }));
}

/** The designer's solve in progress, apart from their game. */
export const trialSave = defineTimeline<Table, Move, Ledger>({
  ...gameShape,
  key: 'gemology:save:designer',
  label: t`Your solve in the Gemology designer`,
});

/** The solved design as others get it: trimmed, with the solution counted on the trimmed board. */
export function testOf(bench: Bench): Test {
  const { title, board, solution } = bench;
  return trimTable({ title: legible(title), board, swaps: allowanceOf(bench), solution });
}

/** A link to an open design gives it as the hall has it, since that is what a judge's solve is checked against. */
export const linkToTest = (test: Test, listing: Listing): Fields =>
  listing.state === 'open'
    ? fieldsOf({ ...(listing.terms ?? test), design: listing.id })
    : fieldsOf({ ...test, design: listing.state === 'refused' ? undefined : NO_ID_YET });
