import { t } from '@lingui/core/macro';
import { queryOf, termsOf } from '@parlour/play';
import type { Pack } from '@parlour/play/pack';
import { isolated } from '@parlour/play/words';
import {
  Alert,
  announce,
  announceRefusal,
  ContestContext,
  GameFrame,
  PageFrame,
  type Contest,
  type GameFrameProps,
} from '@parlour/ui';
import { useWorkshop, type OpenPuzzle } from '@parlour/ui/packs';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { packPath, puzzlePath } from './address.ts';
import { nameOf, useReadings } from './puzzles.ts';

interface PlayingProps {
  pack: Pack;
  data: string;
  at: number;
}

/** The board introduces itself as it takes the focus, but knows nothing of its place in the pack. */
function PlacedFrame({ place, ...props }: GameFrameProps & { place: string }): ReactElement {
  useEffect(() => announce(place, { spokenOnly: true }), [place]);
  return <GameFrame {...props} subtitle={place} />;
}

function Game({ pack, data, at, open }: PlayingProps & { open: OpenPuzzle }): ReactElement {
  const [, navigate] = useLocation();
  const contest = useMemo((): Contest => {
    const { view, setup } = open;
    const isLast = at + 1 === pack.puzzles.length;
    const name = isolated(nameOf(pack.puzzles[at], at, open));
    const Frame = (props: GameFrameProps): ReactElement => (
      <PlacedFrame
        {...props}
        place={t`${at + 1} of ${pack.puzzles.length}: ${name}`}
        exit={{ label: t`Pack`, to: packPath(data) }}
        levels={undefined}
        sharePath={`/${view.saves.game}`}
        handlers={{ ...props.handlers, print: undefined }}
      />
    );
    return {
      query: queryOf(termsOf(view.puzzle, setup)),
      // The puzzle's own slot, so that its moves, help and time are the same by any door.
      slot: view.saves.locate(setup).slot,
      session: {
        open: () => announceRefusal(t`Leave the pack to open another puzzle.`),
        onward: isLast ? t`See the summary` : t`Next puzzle`,
      },
      handlers: { next: () => navigate(isLast ? packPath(data) : puzzlePath(data, at + 1)) },
      Frame,
    };
  }, [pack, data, at, open, navigate]);
  return (
    <ContestContext value={contest}>
      <open.Page />
    </ContestContext>
  );
}

/** A game's own page on one of a pack's puzzles, with the pack's next in place of its levels. */
export function Playing(props: PlayingProps): ReactNode {
  const { pack, data, at } = props;
  const [{ open, problem }] = useReadings(useWorkshop(), [pack.puzzles[at]], at);
  if (!problem) return open && <Game {...props} open={open} />;
  return (
    <PageFrame title={pack.title} exit={{ label: t`Pack`, to: packPath(data) }}>
      <Alert>{problem}</Alert>
    </PageFrame>
  );
}
