import { clockTime } from '@parlour/play';
import { Stat, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Clock, Manner, Status } from '../../ecs/traits.ts';
import { sizeOf, type Setup } from '../../rules/play/game.ts';
import { HEARTS } from '../../rules/play/ledger.ts';
import { preferences } from './preferences.ts';

function Time(): ReactElement {
  return <Stat label="Time">{clockTime(useTrait(useWorld(), Clock)?.seconds ?? 0)}</Stat>;
}

export function Stats({ setup }: { setup: Setup }): ReactElement {
  const { hearts = HEARTS, queens = 0 } = useTrait(useWorld(), Status) ?? {};
  const mode = useTrait(useWorld(), Manner)?.mode;
  const { timer } = useStore(preferences);
  return (
    <>
      {mode === 'classic' ? (
        <Stat label="Hearts">
          {hearts}
          {Array.from({ length: HEARTS }, (_, heart) => (
            <svg
              key={heart}
              viewBox="0 0 24 24"
              className="queener-heart"
              data-lost={heart >= hearts || undefined}
              aria-hidden="true"
            >
              <path d="M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z" />
            </svg>
          ))}
        </Stat>
      ) : (
        <Stat label="Queens">
          {queens} of {sizeOf(setup)}
        </Stat>
      )}
      {timer && <Time />}
    </>
  );
}
