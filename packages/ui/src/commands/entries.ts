import { t } from '@lingui/core/macro';
import type { Day } from '@parlour/play';
import { dailyId, dailyQuery, resultOf } from '@parlour/play/storage';
import { formatDay } from '@parlour/play/words';
import { use, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { announce } from '../feedback/announce.ts';
import { Unwanted } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { useToday } from '../watch.ts';
import { changeSettings, LISTENING, listeningOptions, settings } from '../settings.ts';
import { plainPath, SiteContext } from '../site.ts';
import { starredTitle } from '../game/daily.tsx';
import { daysIn, search } from './search.ts';

/** One line of Commands. */
export interface Entry {
  label: string;
  /** What kind of thing it is, which is searched too. */
  kind: string;
  keys?: string[];
  run(): void;
}

function settingEntries(): Entry[] {
  const now = settings.read();
  const toggles = listeningOptions.map((option) => ({
    label: LISTENING[option],
    kind: now[option] ? t`Setting, on` : t`Setting, off`,
    run() {
      changeSettings({ [option]: !now[option] });
      const name = settings.names[option];
      announce(now[option] ? t`${name} off.` : t`${name} on.`);
    },
  }));
  const themes = Object.entries({ system: t`as my device`, light: t`light`, dark: t`dark` }).map(
    ([theme, name]) => ({
      label: t`Theme: ${name}`,
      kind: t`Setting`,
      run() {
        changeSettings({ theme: theme as typeof now.theme });
        announce(t`Theme: ${name}.`, { spokenOnly: true });
      },
    }),
  );
  return [...toggles, ...themes];
}

/** What a board's Commands opens on, before its daily and Home. */
const USUAL = ['hint', 'next', 'levels', 'help'];

/**
 * What the query finds among this page's commands and every game, daily, page, setting and level. Without one, a
 * few that suit the page. Levels join as they load.
 */
export function useEntries(query: string): Entry[] {
  const { bindings: all, run } = use(CommandsContext);
  const unwanted = use(Unwanted);
  const bindings = all.filter(({ id }) => !unwanted.includes(id));
  const { games, pages } = use(SiteContext);
  const [path, navigate] = useLocation();
  const today = useToday();
  const [levels, setLevels] = useState<Record<string, Record<string, string>>>({});

  useEffect(() => {
    for (const { id, levels: load } of games)
      load?.().then(
        ({ LEVEL_NAMES }) => setLevels((loaded) => ({ ...loaded, [id]: LEVEL_NAMES })),
        // Offline, a game that was never stored has none to offer.
        () => {},
      );
  }, [games]);

  const link = (label: string, kind: string, to: string): Entry => ({ label, kind, run: () => navigate(to) });
  const commands = (among: (id: string) => boolean): Entry[] =>
    bindings.flatMap(({ id, label, keys }) =>
      among(id) ? { label, kind: id === 'guide' ? t`Guide` : '', keys, run: () => run(id) } : [],
    );
  const here = games.find(({ id }) => plainPath(path).split('/')[1] === id);
  // The game in play comes first, so that a date and Enter stay in it.
  const dailyGames = games
    .filter(({ offers }) => offers.includes('daily'))
    .sort((a, b) => Number(b === here) - Number(a === here));

  const dailies = (day: Day, among = dailyGames): Entry[] =>
    among.flatMap(({ id, title, dailyStars }) =>
      (dailyStars ? [undefined, dailyStars] : [undefined]).map((stars) =>
        link(
          t`Daily ${stars ? starredTitle(title, stars) : title}`,
          day !== today ? formatDay(day) : resultOf(id, dailyId(day, stars)) ? t`Today, solved` : t`Today`,
          `/${id}?${new URLSearchParams(dailyQuery(day, stars))}`,
        ),
      ),
    );
  const gameLinks = games.map(({ id, title }) => link(title, t`Game`, `/${id}`));
  const home = link(t`Home`, t`Page`, '/');

  if (query.trim() === '') {
    const usual = commands((id) => USUAL.includes(id) || id === 'daily');
    if (!bindings.some(({ id }) => id === 'menu')) return [...gameLinks, ...usual];
    return [
      ...usual,
      ...dailies(
        today,
        dailyGames.filter((game) => game === here),
      ),
      home,
    ];
  }

  const named = [
    ...commands((id) => id !== 'commands'),
    ...gameLinks,
    ...dailies(today),
    home,
    ...pages.flatMap(({ path: to, title }) =>
      to === '/' || games.some(({ id }) => to === `/${id}`) ? [] : link(title, t`Page`, to),
    ),
    ...settingEntries(),
    ...[settings.names.textSize, settings.names.switches].map((name) => link(name, t`Setting`, '/settings')),
    ...games.flatMap(({ id: game, title }) =>
      Object.entries(levels[game] ?? {}).map(([id, name], at) =>
        link(name, t`${title} level ${at + 1}`, `/${game}?${new URLSearchParams({ level: id })}`),
      ),
    ),
  ];
  const dated = daysIn(query, today).flatMap(({ day, rest }) => search(dailies(day), rest));
  return [...search(named, query), ...dated];
}
