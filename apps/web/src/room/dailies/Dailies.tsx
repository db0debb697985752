import { clockTime, formatDay, plural, type Day } from '@parlour/play';
import { Alert, Icon, useToday } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { roomRoute } from '../api.ts';
import { GAME_IDS, GAMES } from '../games.ts';
import { Panel } from '../Panel.tsx';
import type { RaceGame, Room } from '../types.ts';
import { useReply } from '../useReply.ts';
import { countHelped, isBest, rowsFor, type Daily, type Week } from './tally.ts';

const SCORES: Record<RaceGame, (score: number) => string> = {
  weathervane: (moves) => plural(moves, 'move'),
  queener: clockTime,
  gemology: (swaps) => plural(swaps, 'swap'),
};

const Note = ({ children }: { children: string }): ReactElement => (
  <span className="block text-xs font-normal text-brass">{` ${children}`}</span>
);

function WeekCell({ dailies }: { dailies: Daily[] }): ReactElement {
  const helped = countHelped(dailies);
  return (
    <>
      {`${dailies.length} of 7`}
      {helped > 0 && <Note>{`${helped} with help`}</Note>}
    </>
  );
}

function DayCell({ daily, isStarred }: { daily: Daily; isStarred: boolean }): ReactElement {
  return (
    <>
      <span className="inline-flex items-center gap-1 font-semibold *:size-3.5 *:text-brass">
        {SCORES[daily.game](daily.score)}
        {isStarred && <Icon name="star" />}
      </span>
      {isStarred && <span className="sr-only">, the best</span>}
      {daily.assisted && <Note>with help</Note>}
    </>
  );
}

/** Without a `day`, it counts the whole week. */
function Table({ week, day, you }: { week: Week; day?: Day; you: string }): ReactElement {
  const rows = rowsFor(week, day ? [day] : week.days);

  function cell(id: string, game: RaceGame, dailies: Daily[]): ReactNode {
    const [daily] = dailies;
    if (daily)
      return day ? <DayCell daily={daily} isStarred={isBest(daily, rows)} /> : <WeekCell dailies={dailies} />;
    if (day && id === you)
      return (
        <Link
          href={`/${game}?daily=${day}`}
          aria-label={`Play ${GAMES[game].title}`}
          className="link inline-block p-1"
        >
          Play
        </Link>
      );
    return (
      <span role="img" aria-label="None" className="text-muted">
        –
      </span>
    );
  }

  return (
    <table aria-label="Dailies" className="w-full text-center text-xs tabular-nums sm:text-sm">
      <thead className="text-muted">
        <tr className="*:px-1 *:pb-1 *:font-semibold max-sm:text-[0.7rem]">
          <th scope="col" className="text-left">
            Member
          </th>
          {GAME_IDS.map((game) => (
            <th key={game} scope="col">
              {GAMES[game].title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, dailies }) => (
          <tr key={id} className="h-10 border-t border-line *:p-1">
            <th
              scope="row"
              className={`text-left font-semibold wrap-anywhere ${id === you ? 'text-accent' : ''}`}
            >
              <bdi>{name}</bdi>
            </th>
            {GAME_IDS.map((game) => (
              <td key={game}>
                {cell(
                  id,
                  game,
                  dailies.filter((daily) => daily.game === game),
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Dailies({ room, isLive }: { room: Room; isLive: boolean }): ReactElement {
  const today = useToday();
  const [chosen, setChosen] = useState('');
  const version = [room.dailiesAt, ...room.members.map(({ id }) => id)].join();
  const { reply: week, error } = useReply<Week>(
    isLive ? `${roomRoute(room.code, 'dailies')}?day=${today}` : undefined,
    version,
  );
  const earlier = week?.days.filter((day) => day < today).toReversed() ?? [];
  return (
    <Panel
      title="Dailies"
      aside={
        <select
          aria-label="Days to show"
          className="field w-auto!"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">Today</option>
          <option value="week">The last seven days</option>
          {earlier.map((day) => (
            <option key={day} value={day}>
              {formatDay(day, { weekday: 'long', day: 'numeric' })}
            </option>
          ))}
        </select>
      }
    >
      {error && isLive && <Alert>{error.message}</Alert>}
      {week && <Table week={week} day={chosen === 'week' ? undefined : chosen || today} you={room.you} />}
      <p className="text-xs text-muted">
        The server replays each solution. Times, and whether help was taken, are each player’s own word.
      </p>
    </Panel>
  );
}
