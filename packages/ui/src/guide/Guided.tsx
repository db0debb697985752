import { SCRATCH } from '@parlour/play/session';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { ContestContext, OpenGame, type Contest } from '../game/gamePage.tsx';
import type { View } from '../game/view.ts';
import { NOT_LOADED, useLoaded } from '../lazyPart.tsx';
import { Alert } from '../primitives/controls.tsx';
import { GameWorld } from '../session/world.tsx';
import { begin } from './course.ts';
import type { Guide } from './guide.ts';
import { GuideFrame, refuse } from './GuideFrame.tsx';

function partsFor(own: View, guide: Guide): { view: View; contest: Contest } {
  const view: View = {
    ...own,
    onOpened(world) {
      own.onOpened?.(world);
      begin(world, own, guide, 0);
    },
  };
  const contest: Contest = {
    query: '',
    slot: SCRATCH,
    setup: guide.setup,
    session: { open: refuse },
    Frame: (frame) => <GuideFrame view={view} guide={guide} frame={frame} />,
  };
  return { view, contest };
}

const loadGuide = async (view: View): Promise<Guide | undefined> => (await view.guide?.())?.guide;

/** A game's own page, on its guide's board and in a world that nothing is saved from. */
export default function Guided({ view, ...game }: ComponentProps<typeof OpenGame>): ReactNode {
  const { value: guide, hasFailed } = useLoaded(view, loadGuide);
  const parts = useMemo(() => guide && partsFor(view, guide), [view, guide]);
  if (!parts) return hasFailed && <Alert>{NOT_LOADED}</Alert>;
  return (
    <ContestContext value={parts.contest}>
      <GameWorld>
        <OpenGame {...game} view={parts.view} />
      </GameWorld>
    </ContestContext>
  );
}
