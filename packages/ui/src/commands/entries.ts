import { dailyId, progressOf } from '@parlour/play/storage';
import { use, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { announce } from '../feedback/announce.ts';
import { CommandsContext } from '../keys/Commands.ts';
import { useToday } from '../session/useToday.ts';
import { changeSettings, LISTENING, listeningOptions, settings } from '../settings.ts';
import { SiteContext } from '../site.ts';

/** One line of Commands. */
export interface Entry {
  label: string;
  /** What kind of thing it is, which is searched too. */
  kind: string;
  keys?: string[];
  run(): void;
}

type Levels = readonly { id: string; name: string }[];

function settingEntries(): Entry[] {
  const now = settings.read();
  const toggles = listeningOptions.map((option) => ({
    label: LISTENING[option],
    kind: `Setting, ${now[option] ? 'on' : 'off'}`,
    run() {
      changeSettings({ [option]: !now[option] });
      announce(`${settings.names[option]} ${now[option] ? 'off' : 'on'}.`);
    },
  }));
  const themes = Object.entries({ system: 'as my device', light: 'light', dark: 'dark' }).map(
    ([theme, name]) => ({
      label: `Theme: ${name}`,
      kind: 'Setting',
      run() {
        changeSettings({ theme: theme as typeof now.theme });
        announce(`Theme: ${name}.`, { spokenOnly: true });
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
  const [levels, setLevels] = useState<Record<string, Levels>>({});

  useEffect(() => {
    for (const { id, levels: load } of games)
      load?.().then(
        (list) => setLevels((loaded) => ({ ...loaded, [id]: list })),
        // Offline, a game that was never stored has none to offer.
        () => {},
      );
  }, [games]);

  const link = (label: string, kind: string, to: string): Entry => ({ label, kind, run: () => navigate(to) });
  const isSolved = (game: string): boolean => dailyId(today) in progressOf(game).read();
  return [
    ...bindings.flatMap(({ id, label, keys }) =>
      id === 'commands' ? [] : { label, kind: '', keys, run: () => run(id) },
    ),
    ...games.map(({ id, title }) => link(title, 'Game', `/${id}`)),
    ...games.flatMap(({ id, title, hasDaily }) =>
      hasDaily
        ? link(`Daily ${title}`, isSolved(id) ? 'Today, solved' : 'Today', `/${id}?daily=${today}`)
        : [],
    ),
    ...pages.flatMap(({ path, title }) =>
      games.some(({ id }) => path === `/${id}`) ? [] : link(path === '/' ? 'Home' : title, 'Page', path),
    ),
    ...settingEntries(),
    ...games.flatMap(({ id: game, title }) =>
      (levels[game] ?? []).map(({ id, name }, at) =>
        link(name, `${title} level ${at + 1}`, `/${game}?${new URLSearchParams({ level: id })}`),
      ),
    ),
  ];
}
