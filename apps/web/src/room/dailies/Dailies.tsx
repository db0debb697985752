import { t } from '@lingui/core/macro';
import type { Day } from '@parlour/play';
import { formatDay } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Daily, DailyTable, Room } from '@parlour/protocol/schemas/rooms';
import { explainFailure } from '@parlour/protocol/words';
import { Alert, Icon, useLoaded, useToday, type GameCard, type GameEntry } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { sharedDailies } from '../deliver.ts';
import { Panel } from '../Panel.tsx';
import { useReply } from '../requests.ts';
import { countHelped, isBest, rowsFor } from './tally.ts';

const loadScoring = async ({ card }: GameEntry): Promise<GameCard['scoring']> => (await card()).card.scoring;

const Note = ({ children }: { children: string }): ReactElement => (
  <span className="block text-xs font-normal text-brass">{` ${children}`}</span>
);

function WeekCell({ dailies }: { dailies: Daily[] }): ReactElement {
  const helped = countHelped(dailies);
  return (
    <>
      {t`${dailies.length} of 7`}
      {helped > 0 && <Note>{t`${helped} with help`}</Note>}
    </>
  );
}

function DayCell({
  game,
  daily,
  isStarred,
}: {
  game: GameEntry;
  daily: Daily;
  isStarred: boolean;
}): ReactElement {
  const { value: scoring } = useLoaded(game, loadScoring);
  return (
    <>
      <span className="inline-flex items-center gap-1 font-semibold *:size-3.5 *:text-brass">
        {scoring?.amount(daily.score) ?? daily.score}
        {isStarred && <Icon name="star" />}
      </span>
      {isStarred && <span className="sr-only">{t`, the best`}</span>}
      {daily.assisted && <Note>{t`with help`}</Note>}
    </>
  );
}

/** Without a `day`, it counts the whole week. */
function Table({ week, day, you }: { week: DailyTable; day?: Day; you: string }): ReactElement {
  const rows = rowsFor(week, day ? [day] : week.days);

  function cell(id: string, game: GameEntry, all: Daily[]): ReactNode {
    const dailies = all.filter((each) => each.game === game.id);
    const [daily] = dailies;
    if (daily)
      return day ? (
        <DayCell game={game} daily={daily} isStarred={isBest(daily, rows)} />
      ) : (
        <WeekCell dailies={dailies} />
      );
    if (day && id === you)
      return (
        <Link
          href={`/${game.id}?daily=${day}`}
          aria-label={t`Play ${game.title}`}
          className="link -my-1 inline-grid min-h-touch min-w-touch place-content-center"
        >
          {t`Play`}
        </Link>
      );
    return (
      <span role="img" aria-label={t`None`} className="text-muted">
        –
      </span>
    );
  }

  return (
    <table aria-label={t`Dailies`} className="w-full text-center text-xs tabular-nums sm:text-sm">
      <thead className="text-muted">
        <tr className="*:px-1 *:pb-1 *:font-semibold max-sm:px-0.5 max-sm:wrap-anywhere max-sm:hyphens-auto">
          <th scope="col" className="text-start">
            {t`Member`}
          </th>
          {sharedDailies.map((game) => (
            <th key={game.id} scope="col">
              {game.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {/* On a phone, any later row of a class's is out of sight. */}
        {rows
          .toSorted((a, b) => Number(b.id === you) - Number(a.id === you))
          .map(({ id, name, dailies }) => (
            <tr key={id} className="h-10 border-t border-line *:p-1">
              <th
                scope="row"
                className={`text-start font-semibold wrap-anywhere ${id === you ? 'text-accent' : ''}`}
              >
                <bdi>{name}</bdi>
              </th>
              {sharedDailies.map((game) => (
                <td key={game.id}>{cell(id, game, dailies)}</td>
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
  const version = [room.code, today, room.dailiesAt, ...room.members.map(({ id }) => id)].join();
  const { reply: week, error } = useReply(() => roomApi.dailies(room.code, today), isLive ? version : null);
  const earlier = week?.days.filter((day) => day < today).toReversed() ?? [];
  return (
    <Panel
      title={t`Dailies`}
      aside={
        <select
          aria-label={t`Days to show`}
          className="field w-auto!"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">{t`Today`}</option>
          <option value="week">{t`The last seven days`}</option>
          {earlier.map((day) => (
            <option key={day} value={day}>
              {formatDay(day, { weekday: 'long', day: 'numeric' })}
            </option>
          ))}
        </select>
      }
    >
      {error && isLive && <Alert>{explainFailure(error)}</Alert>}
      {week && <Table week={week} day={chosen === 'week' ? undefined : chosen || today} you={room.you} />}
      <p className="text-xs text-muted">
        {t`The server replays each solution. Times, and whether help was taken, are each player’s own word.`}
      </p>
    </Panel>
  );
}
