import type { Day } from '@parlour/play';
import { Banner, CommandButton, DailyResultButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Score } from '../ecs/traits.ts';
import { resultOf } from './speech.ts';

interface WinBannerProps {
  day?: Day;
  fewest?: number;
  isLevel: boolean;
}

export function WinBanner({ day, fewest, isLevel }: WinBannerProps): ReactNode {
  const score = useTrait(useWorld(), Score);
  if (!score?.winLine) return null;
  const result = resultOf(score);
  return (
    <Banner
      title={result.perfect ? 'A perfect game' : score.hinted ? 'Solved, with a hint' : 'Solved'}
      actions={
        <>
          {day && <DailyResultButton game="weathervane" title="Weathervane" day={day} result={result} />}
          <CommandButton command="next" look="primary" icon="next">
            {isLevel ? 'Next level' : 'Another village'}
          </CommandButton>
        </>
      }
    >
      <p>{score.winLine}</p>
      {fewest && !score.perfect && <p className="text-muted">It can be done in {fewest}.</p>}
    </Banner>
  );
}
