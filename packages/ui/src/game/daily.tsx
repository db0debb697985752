import { t } from '@lingui/core/macro';
import { addDays, localDay, type Day, type Result } from '@parlour/play';
import { dailyQuery, isDailySolved } from '@parlour/play/storage';
import { formatDay, isolated, leftToRight } from '@parlour/play/words';
import type { ReactElement, ReactNode } from 'react';
import { copyText } from '../feedback/takeAway.ts';
import { lazyPart } from '../lazyPart.tsx';
import { Button } from '../primitives/controls.tsx';
import { useLinkTo, type GameEntry } from '../site.ts';
import type { Session } from './view.ts';

export interface NextDaily {
  path: string;
  /** Its game if it is today's, and otherwise its date. */
  name: string;
}

/** The daily to play after this one: today's that are unsolved, then back through this game's archive. */
export function nextDaily(dailyGames: Pick<GameEntry, 'id' | 'title'>[], game: string, day?: Day): NextDaily {
  const today = localDay(new Date());
  const isWaiting = (other: string, on: Day): boolean =>
    !(other === game && on === day) && !isDailySolved(other, on);
  const at = Math.max(
    0,
    dailyGames.findIndex(({ id }) => id === game),
  );
  const todays = [...dailyGames.slice(at), ...dailyGames.slice(0, at)].find(({ id }) => isWaiting(id, today));
  if (todays) return { path: `/${todays.id}?daily=${today}`, name: todays.title };
  let earlier = day && day < today ? day : today;
  while (!isWaiting(game, earlier)) earlier = addDays(earlier, -1);
  return { path: `/${game}?daily=${earlier}`, name: formatDay(earlier, { day: 'numeric', month: 'short' }) };
}

export const starredTitle = (title: string, stars: number): string => t`${title}, ${stars} stars`;

interface DailyResultProps {
  game: string;
  title: string;
  day: Day;
  stars?: number;
  result: Result;
  describe(result: Result): string;
  /** Only its icon, for a list. */
  isSmall?: boolean;
}

/** Copies a result to paste to friends. It tells how the daily went, never how it is solved. */
export function DailyResultButton({
  game,
  title,
  day,
  stars,
  result,
  describe,
  isSmall,
}: DailyResultProps): ReactElement {
  const linkTo = useLinkTo();
  const summary = result.assisted
    ? t`${describe(result)}, with help`
    : `${describe(result)}${result.perfect ? ' ★' : ''}`;
  const beat = `${result.score}-${result.assisted ? 'helped' : 'unaided'}`;
  const text = `Parlour · ${isolated(stars ? starredTitle(title, stars) : title)} · ${leftToRight(day)}\n${summary}\n${linkTo(`/${game}`, { ...dailyQuery(day, stars), beat })}`;
  return (
    <Button
      icon="share"
      look={isSmall ? 'quiet' : 'plain'}
      title={isSmall ? t`Copy result` : undefined}
      onClick={() => void copyText(text, t`Result copied.`)}
    >
      <span className={isSmall ? 'sr-only' : ''}>{t`Copy result`}</span>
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
