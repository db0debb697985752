import { t } from '@lingui/core/macro';
import { clockTime } from '@parlour/play/words';
import { announce, chordLabel, useKeysOf } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, type ReactElement } from 'react';

import type { Town } from '../../ecs/town-text.ts';
import { Scenario } from '../../ecs/traits.ts';
import type { Content } from '../../rules/content.ts';
import { briefOf } from '../../words/levels.ts';

import { timeAt } from '../words/game.ts';

function describeTown(content: Content, { status, ticks, works, plans }: Town): string {
  if (works.length === 0 && plans.length > 0) return t`This link’s town is planned, and not yet built.`;
  const time = timeAt(content, ticks);
  if (status === 'won') return t`This link’s town won in ${time}. Can you beat it?`;
  return status === 'lost'
    ? t`This link’s town went bankrupt at ${time}.`
    : t`This link’s town was still going at ${time}.`;
}

/** The scenario's brief, or else how a link's town did. */
export function Brief({ town }: { town?: Town }): ReactElement {
  const content = useTrait(useWorld(), Scenario)!;
  const [spotKey = ''] = useKeysOf('spot');
  const brief = t`${briefOf(content)} Par is ${clockTime(content.medals.gold)}.`;

  // It comes after the board has been introduced.
  const news = town && describeTown(content, town);
  useEffect(() => void (news && announce(news, { spokenOnly: true })), [news]);

  return (
    <p className="island-guide" data-step={news ? true : undefined}>
      <span>{news ?? brief}</span>
      <span className="sr-only">
        {' '}
        {t`Settle ${content.start.goal} people. Digits choose a building, and ${chordLabel(spotKey)} finds a spot for it.`}
      </span>
    </p>
  );
}
