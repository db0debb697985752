import { Trans } from '@lingui/react/macro';
import { t } from '@lingui/core/macro';
import { Banner, CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Ending } from '../ecs/traits.ts';
import { isContest, isSolo, type Rank } from '../rules/index.ts';
import { useSetup } from './reading.ts';
import { verdict } from './words.ts';
import './result.css';

function Ranking({ ranks }: { ranks: Rank[] }): ReactElement {
  return (
    <ol aria-label={t`Ranking`} className="fred-ranking grid gap-1">
      {ranks.map(({ place, seat, name, score }) => (
        <li key={seat} className="flex items-center gap-2">
          <span className="level-number size-6" data-solved={place === 1 || undefined}>
            {place}
          </span>{' '}
          <b className="min-w-0 flex-1 truncate">{name}</b>{' '}
          <Trans>
            <span>repeated</span> {score}
          </Trans>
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
  if (isContest(setup.mode)) {
    return (
      <Banner title={words}>
        <Ranking ranks={ending.ranks} />
      </Banner>
    );
  }
  const challenge = isSolo(setup.mode) && (
    <CommandButton command="share" icon="share">
      {t`Challenge a friend`}
    </CommandButton>
  );
  return <Banner title={words} actions={challenge} />;
}
