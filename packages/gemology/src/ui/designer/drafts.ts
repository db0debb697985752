import { t } from '@lingui/core/macro';
import { defineRecord } from '@parlour/play/storage';
import * as v from 'valibot';
import { formatBoard, parseBoard } from '../../rules/board.ts';
import { MAX_SWAPS } from '../../rules/puzzle.ts';

export interface Draft {
  title: string;
  board: string;
  swaps?: number;
}

/** Keeps both drafts where two share a name, by numbering the newcomer. */
function mergeDrafts(mine: Draft[], theirs: Draft[]): Draft[] {
  const merged = [...mine];
  for (const draft of theirs) {
    for (let copy = 1; ; copy++) {
      const title = copy === 1 ? draft.title : `${draft.title} (${copy})`;
      const namesake = merged.find((other) => other.title === title);
      if (!namesake) merged.push({ ...draft, title });
      if (!namesake || (namesake.board === draft.board && namesake.swaps === draft.swaps)) break;
    }
  }
  return merged;
}

/** The latest first. */
export const drafts = defineRecord<Draft[]>({
  key: 'gemology:drafts',
  label: t`Your list of Gemology drafts`,
  version: 1,
  schema: v.array(
    v.object({
      title: v.string(),
      board: v.pipe(
        v.string(),
        v.transform((text) => formatBoard(parseBoard(text))),
      ),
      swaps: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SWAPS))),
    }),
  ),
  empty: [],
  merge: mergeDrafts,
});

export function saveDraft(draft: Draft): void {
  drafts.update((list) => [draft, ...list.filter(({ title }) => title !== draft.title)]);
}

export function deleteDraft(draft: Draft): void {
  drafts.update((list) => list.filter(({ title }) => title !== draft.title));
}

/** Puts a deleted draft back, beside any that has taken its name since. */
export function restoreDraft(draft: Draft): void {
  drafts.update((list) => mergeDrafts(list, [draft]));
}
