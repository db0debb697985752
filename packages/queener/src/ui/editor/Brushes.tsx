import { Icon } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Brush } from '../../ecs/drafting.ts';
import { regionLetter } from '../../rules/board.ts';
import { UNPAINTED, unusedRegions, type Draft } from '../../rules/play/draft.ts';

interface BrushesProps {
  draft: Draft;
  colours: readonly string[];
  onPick(region: number): void;
}

export function Brushes({ draft, colours, onPick }: BrushesProps): ReactElement {
  const chosen = useTrait(useWorld(), Brush)?.region;
  const unused = unusedRegions(draft);
  return (
    <div role="group" aria-label="Region to paint" className="queener-brushes">
      {[...Array(draft.size).keys(), UNPAINTED].map((region) => (
        <button
          key={region}
          type="button"
          aria-label={
            region === UNPAINTED
              ? 'Erase'
              : `Region ${regionLetter(region)}${unused.includes(region) ? ', unused' : ''}`
          }
          aria-pressed={region === chosen}
          data-unused={unused.includes(region) || undefined}
          style={{ background: colours[region] ?? '#fff' }}
          onClick={() => onPick(region)}
        >
          {region === UNPAINTED ? <Icon name="close" /> : regionLetter(region)}
        </button>
      ))}
    </div>
  );
}
