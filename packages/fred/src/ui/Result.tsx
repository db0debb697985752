import { Banner, CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Ending } from '../ecs/traits.ts';
import { isSolo, type Rank } from '../rules/index.ts';
import { useSetup } from './views.ts';
import { verdict } from './words.ts';

function Ranking({ ranks }: { ranks: Rank[] }): ReactElement {
  return (
    <ol aria-label="Ranking" className="grid gap-1">
      {ranks.map(({ place, seat, name, score }) => (
        <li key={seat} className="flex items-center gap-2">
          <span className="level-number size-6" data-solved={place === 1 || undefined}>
            {place}
          </span>{' '}
          <b className="min-w-0 flex-1 truncate">{name}</b> repeated {score}
        </li>
      ))}
    </ol>
  );
}

export function Result(): ReactNode {
  const setup = useSetup();
  const ending = useTrait(useWorld(), Ending);
  if (!ending?.ranks.length) return null;
  const words = verdict(setup, ending);
  if (!isSolo(setup.mode)) {
    return (
      <Banner title={words}>
        <Ranking ranks={ending.ranks} />
      </Banner>
    );
  }
  const challenge = (
    <CommandButton command="share" icon="share">
      Challenge a friend
    </CommandButton>
  );
  return <Banner title={words} actions={challenge} />;
}
