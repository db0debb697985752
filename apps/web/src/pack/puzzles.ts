// A pack's puzzles as their games read them, and how the player stands on each.
import { t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { numbered, type PackPuzzle } from '@parlour/play/pack';
import { coverOf, isUnfinished, resultOf } from '@parlour/play/storage';
import type { OpenPuzzle, Workshop } from '@parlour/ui/packs';
import { useEffect, useState } from 'react';

/** Empty while it is being read. */
export interface Reading {
  open?: OpenPuzzle;
  problem?: string;
}

const keyOf = ({ title: _title, ...puzzle }: PackPuzzle): string => JSON.stringify(puzzle);

/** Reads the puzzles one by one, as each may need its solver. `first` is the first one's place in its pack. */
export function useReadings(workshop: Workshop, puzzles: PackPuzzle[], first = 0): Reading[] {
  const [found, setFound] = useState<Record<string, { open?: OpenPuzzle; error?: unknown }>>({});
  const keys = puzzles.map(keyOf);
  const waiting = keys.find((key) => !found[key]);
  useEffect(() => {
    if (waiting === undefined) return;
    void workshop
      .open(JSON.parse(waiting))
      .then(
        (open) => ({ open }),
        (error: unknown) => ({ error }),
      )
      .then((reading) => setFound((before) => ({ ...before, [waiting]: reading })));
  }, [workshop, waiting]);
  return keys.map((key, at) => {
    const { open, error } = found[key] ?? {};
    return error ? { problem: workshop.describe(numbered(error, first + at, puzzles[at].game)) } : { open };
  });
}

/** A level keeps its own name, which is in the reader's language. */
export const levelNameOf = ({ view: { saves }, setup }: OpenPuzzle): string | undefined =>
  saves.locate(setup).id.startsWith('level:') ? saves.nameOf(setup) : undefined;

export const nameOf = ({ title }: PackPuzzle, at: number, open?: OpenPuzzle): string =>
  title ?? (open && levelNameOf(open)) ?? t`Puzzle ${at + 1}`;

export const describeKind = ({ view, setup }: OpenPuzzle): string =>
  `${view.saves.title} · ${view.words.detail(setup)}`;

/** A puzzle is the same one by whichever door it is played, so a pack keeps no progress of its own. */
export function standingOn(open?: OpenPuzzle): { best?: Result; isBegun?: boolean } {
  if (!open) return {};
  const { saves, isWinOf = () => true } = open.view;
  const { id, slot } = saves.locate(open.setup);
  const best = resultOf(saves.game, id);
  return best && isWinOf(open.setup, best) ? { best } : { isBegun: isUnfinished(coverOf(saves.game, slot)) };
}
