import { t } from '@lingui/core/macro';
import { currentRound } from '@parlour/play';
import { announce, Button } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useMemo, useState, type ReactElement } from 'react';
import { islandActions } from '../../ecs/actions.ts';
import { chronicleOf, history, layoutOf, type Attempt } from '../../ecs/history.ts';
import type { Town } from '../../ecs/town-text.ts';
import { GameClock, Plans } from '../../ecs/traits.ts';
import { timeVerbs } from '../commands/time.ts';
import { describeRetry } from '../words/game.ts';
import { Replay } from './Replay.tsx';
import { Review } from './Review.tsx';
import './sheets.css';

export type Sheet = 'rewind' | 'review' | 'watch';

type Closable = { close(): void };

/** It reaches to the end of what can be redone, so that going back too far is no loss. */
function Rewind({ attempt, close }: Closable & { attempt: Attempt }): ReactElement {
  const world = useWorld();
  const { goTo } = useActions(timeVerbs);
  const chronicle = useMemo(() => chronicleOf({ ...attempt, played: attempt.moves.length }), [attempt]);
  function carryOn(tick: number): void {
    close();
    if (tick !== world.get(GameClock)!.tick) goTo(tick);
  }
  return (
    <Replay
      attempt={attempt}
      chronicle={chronicle}
      action={(tick) => (
        <Button look="primary" onClick={() => carryOn(tick)}>
          {t`Carry on from here`}
        </Button>
      )}
    />
  );
}

function Watch({ town, close }: Closable & { town: Town }): ReactElement {
  const world = useWorld();
  const { startFrom } = useActions(islandActions);
  function adopt(): void {
    close();
    startFrom(layoutOf(town.attempt, town), { hinted: true });
    announce(describeRetry(world.get(Plans)!.queue.length), { sound: 'undo' });
  }
  return (
    <Replay
      attempt={town.attempt}
      chronicle={town}
      playsAtOnce={town.ticks > 0}
      action={() => <Button onClick={adopt}>{t`Use as my plan`}</Button>}
    />
  );
}

/** The insides of Island's own dialogs, which load when the first is opened. */
export default function Sheets({
  sheet,
  town,
  close,
}: Closable & { sheet: Sheet; town?: Town }): ReactElement {
  const { timeline } = useActions(history.actions);
  const [attempt] = useState(() => currentRound(timeline()));
  if (sheet === 'watch' && town) return <Watch town={town} close={close} />;
  return sheet === 'rewind' ? <Rewind attempt={attempt} close={close} /> : <Review attempt={attempt} />;
}
