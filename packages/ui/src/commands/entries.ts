import { t } from '@lingui/core/macro';
import { dailyId, dailyQuery, resultOf } from '@parlour/play/storage';
import { use, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { announce } from '../feedback/announce.ts';
import { CommandsContext } from '../keys/Commands.ts';
import { useToday } from '../watch.ts';
import { changeSettings, LISTENING, listeningOptions, settings } from '../settings.ts';
import { SiteContext } from '../site.ts';
import { starredTitle } from '../game/daily.tsx';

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

/** This page's commands, then every game, daily, page, setting and level. Levels join as they load. */
export function useEntries(): Entry[] {
  const { bindings, run } = use(CommandsContext);
  const { games, pages } = use(SiteContext);
  const [, navigate] = useLocation();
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
  const isSolved = (game: string): boolean => resultOf(game, dailyId(today)) !== undefined;
  return [
    ...bindings.flatMap(({ id, label, keys }) =>
      id === 'commands' ? [] : { label, kind: '', keys, run: () => run(id) },
    ),
    ...games.map(({ id, title }) => link(title, t`Game`, `/${id}`)),
    ...games.flatMap(({ id, title, offers }) =>
      offers.includes('daily')
        ? link(t`Daily ${title}`, isSolved(id) ? t`Today, solved` : t`Today`, `/${id}?daily=${today}`)
        : [],
    ),
    ...games.flatMap(({ id, title, dailyStars }) =>
      dailyStars
        ? link(
            t`Daily ${starredTitle(title, dailyStars)}`,
            resultOf(id, dailyId(today, dailyStars)) ? t`Today, solved` : t`Today`,
            `/${id}?${new URLSearchParams(dailyQuery(today, dailyStars))}`,
          )
        : [],
    ),
    ...pages.flatMap(({ path, title }) =>
      games.some(({ id }) => path === `/${id}`) ? [] : link(path === '/' ? 'Home' : title, t`Page`, path),
    ),
    ...settingEntries(),
    ...games.flatMap(({ id: game, title }) =>
      Object.entries(levels[game] ?? {}).map(([id, name], at) =>
        link(name, t`${title} level ${at + 1}`, `/${game}?${new URLSearchParams({ level: id })}`),
      ),
    ),
  ];
}
