import { t } from '@lingui/core/macro';
import { addDays, localDay, type Day, type Result } from '@parlour/play';
import { dailyQuery, isDailySolved } from '@parlour/play/storage';
import type { ReactElement, ReactNode } from 'react';
import { copyText } from '../feedback/takeAway.ts';
import { lazyPart } from '../lazyPart.tsx';
import { Button } from '../primitives/controls.tsx';
import { useLinkTo } from '../site.ts';
import type { Session } from './view.ts';

/** The path of the daily to play after this one: today's that are unsolved, then back through this game's archive. */
export function nextDaily(dailyGames: readonly string[], game: string, day?: Day): string {
  const today = localDay(new Date());
  const isWaiting = (other: string, on: Day): boolean =>
    !(other === game && on === day) && !isDailySolved(other, on);
  const at = Math.max(0, dailyGames.indexOf(game));
  const todays = [...dailyGames.slice(at), ...dailyGames.slice(0, at)].find((other) =>
    isWaiting(other, today),
  );
  if (todays) return `/${todays}?daily=${today}`;
  let earlier = day && day < today ? day : today;
  while (!isWaiting(game, earlier)) earlier = addDays(earlier, -1);
  return `/${game}?daily=${earlier}`;
}

export const starredTitle = (title: string, stars: number): string => t`${title}, ${stars} stars`;

interface DailyResultProps {
  game: string;
  title: string;
  day: Day;
  stars?: number;
  result: Result;
  describe(result: Result): string;
}

/** Copies a result to paste to friends. It tells how the daily went, never how it is solved. */
export function DailyResultButton({
  game,
  title,
  day,
  stars,
  result,
  describe,
}: DailyResultProps): ReactElement {
  const linkTo = useLinkTo();
  const summary = result.assisted
    ? t`${describe(result)}, with help`
    : `${describe(result)}${result.perfect ? ' ★' : ''}`;
  const beat = `${result.score}-${result.assisted ? 'helped' : 'unaided'}`;
  const text = `Parlour · ${stars ? starredTitle(title, stars) : title} · ${day}\n${summary}\n${linkTo(`/${game}`, { ...dailyQuery(day, stars), beat })}`;
  return (
    <Button icon="share" onClick={() => void copyText(text, t`Result copied.`)}>
      {t`Copy result`}
    </Button>
  );
}

const RivalLine = lazyPart(() => import('../sharing/RivalLine.tsx'));

/** Nothing, unless this daily was opened by a friend's result. */
export function ScoreToBeat({
  session: { view, day, params },
  isQuiet,
}: {
  session: Pick<Session, 'view' | 'day' | 'params'>;
  isQuiet?: boolean;
}): ReactNode {
  const beat = params.get('beat');
  return day && beat !== null && <RivalLine game={view.saves.game} beat={beat} isQuiet={isQuiet} />;
}
