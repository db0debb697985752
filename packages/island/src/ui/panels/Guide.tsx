import { t } from '@lingui/core/macro';
import { clockTime } from '@parlour/play/words';
import { announce, chordLabel, useKeysOf } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { guidanceFor } from '../../ecs/advice.ts';
import type { Town } from '../../ecs/town-text.ts';
import { Settlement } from '../../ecs/traits.ts';
import type { Content } from '../../rules/content.ts';
import { briefOf } from '../../words/levels.ts';
import { useOutlook } from '../board/useOutlook.ts';
import { timeAt } from '../words/game.ts';
import { describeAdvice } from '../words/moves.ts';

function describeTown(content: Content, { status, ticks, works, plans }: Town): string {
  if (works.length === 0 && plans.length > 0) return t`This link’s town is planned, and not yet built.`;
  const time = timeAt(content, ticks);
  if (status === 'won') return t`This link’s town won in ${time}. Can you beat it?`;
  return status === 'lost'
    ? t`This link’s town went bankrupt at ${time}.`
    : t`This link’s town was still going at ${time}.`;
}

/** The scenario's brief or, in the first, what to do next. A link's town takes the place of both. */
export function Guide({ town }: { town?: Town }): ReactElement {
  const outlook = useOutlook();
  const { content } = outlook;
  const { population } = useTrait(useWorld(), Settlement)!;
  const advice = useMemo(() => guidanceFor(outlook, population), [outlook, population]);
  const step = advice && !town ? describeAdvice(content, advice) : undefined;
  const isNext = advice?.code === 'guide';
  const [spotKey = ''] = useKeysOf('spot');
  const brief = t`${briefOf(content)} Par is ${clockTime(content.medals.gold)}.`;
  const said = useRef(step);

  useEffect(() => {
    // A blockage has just been told by the move that made it.
    if (step && isNext && step !== said.current) announce(t`Next: ${step}`, { spokenOnly: true });
    said.current = step;
  }, [step, isNext]);

  // It comes after the board has been introduced.
  const news = town && describeTown(content, town);
  useEffect(() => void (news && announce(news, { spokenOnly: true })), [news]);

  return (
    <p className="island-guide" data-step={step || news ? true : undefined}>
      <span>{step ?? news ?? brief}</span>
      <span className="sr-only">
        {' '}
        {t`Settle ${content.start.goal} people. Digits choose a building, and ${chordLabel(spotKey)} finds a spot for it.`}
      </span>
    </p>
  );
}
