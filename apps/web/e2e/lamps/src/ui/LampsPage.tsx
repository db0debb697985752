import { t } from '@lingui/core/macro';
import { cursorActions, inIndexOrder } from '@parlour/play/ecs';
import {
  announce,
  announceRefusal,
  Cell,
  gamePage,
  Grid,
  HistoryButtons,
  PuzzleFrame,
  ResultBanner,
  Stat,
  type Session,
} from '@parlour/ui';
import type { Entity } from 'koota';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { history, Lamp } from '../ecs/history.ts';
import { card } from './card.tsx';
import { view } from './view.ts';

function LampCell({ lamp, index }: { lamp: Entity; index: number }): ReactElement {
  const isLit = useTrait(lamp, Lamp)?.isLit;
  const label = isLit ? t`Lamp ${index + 1}, lit` : t`Lamp ${index + 1}, out`;
  return (
    <Cell
      index={index}
      label={label}
      className={`m-1 aspect-square rounded-full border-2 ${isLit ? 'bg-brass' : ''}`}
    />
  );
}

function Screen({ session }: { session: Session<string> }): ReactElement {
  const world = useWorld();
  const lamps = inIndexOrder(useQuery(Lamp), Lamp);
  const timeline = useTrait(world, history.Played);
  const { play } = useActions(history.actions);
  const { cursor } = useActions(cursorActions);

  function press(lamp: number): void {
    const outcome = play(lamp);
    if (outcome.ok) announce(view.words.standing(world), { sound: 'move' });
    else announceRefusal(view.words.explain(outcome.reason));
  }

  return (
    <PuzzleFrame
      session={session}
      handlers={{ press: () => press(cursor()) }}
      help={<p>{card.rule}</p>}
      stats={<Stat label={t`Presses`}>{timeline?.rounds[timeline.current].played}</Stat>}
      banner={<ResultBanner session={session} title={t`All out`} />}
      controls={<HistoryButtons />}
    >
      <div className="scene">
        <Grid
          label={t`Lamps`}
          className="w-full"
          onCellClick={press}
          cells={lamps.map((lamp, index) => (
            <LampCell key={lamp} lamp={lamp} index={index} />
          ))}
        />
      </div>
    </PuzzleFrame>
  );
}

export default gamePage(view, Screen);
