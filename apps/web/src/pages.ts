import type { PageEntry } from '@parlour/ui';
import { withCards } from './cards.ts';
import { catalogue } from './catalogue.ts';

export const pages: PageEntry[] = [
  {
    path: '/',
    title: 'Five puzzle games',
    description:
      'Five puzzle games for keyboard, pointer and screen reader. Free, instant and offline, with new puzzles every day.',
    load: () => withCards(import('./home/HomePage.tsx')),
  },
  {
    path: '/daily',
    title: 'Daily puzzles',
    description: 'Today’s Weathervane, Queener and Gemology, your streaks, and every earlier day.',
    load: () => import('./daily/DailyPage.tsx'),
  },
  {
    path: '/statistics',
    title: 'Statistics',
    description: 'What you have solved in each game, and whether you are getting quicker.',
    load: () => withCards(import('./stats/StatisticsPage.tsx')),
  },
  {
    path: '/room',
    title: 'Rooms',
    description: 'Race friends or a class, and compare your dailies.',
    load: () => import('./room/RoomPage.tsx'),
  },
  {
    path: '/settings',
    title: 'Settings',
    description: 'Theme, sound and speech, and moving your progress to another device.',
    load: () => import('./settings/SettingsPage.tsx'),
  },
  {
    path: '/settings/keys',
    title: 'Keys',
    description: 'See and change the keys of every game.',
    load: () => import('./settings/KeysPage.tsx'),
  },
  {
    path: '/print',
    title: 'Print puzzles',
    description: 'Sheets of Queener and Weathervane puzzles, with answers.',
    load: () => import('./print/PrintPage.tsx'),
  },
  {
    path: '/continue',
    title: 'Continue a game',
    description: 'Go on with a game from another device.',
    load: () => import('./continue/ContinuePage.tsx'),
  },
  ...catalogue.flatMap((game) => game.pages),
];

export const notFoundPage: PageEntry = {
  path: '/404',
  title: 'No such page',
  description: 'There is nothing at this address, but there are five games close by.',
  load: () => import('./shell/NotFoundPage.tsx'),
};

/** Static hosts spell one page `/queener`, `/queener/`, `/queener.html` or `/queener/index.html`, and a sentence may end on it. */
export function pageAt(path: string): PageEntry {
  const plain =
    path
      .toLowerCase()
      .replace(/[.,;:!)]{1,4}$/, '')
      .replace(/(\/index)?\.html$|\/+$/, '') || '/';
  return pages.find((page) => page.path === plain) ?? notFoundPage;
}

export const titleOf = ({ title }: PageEntry): string => `${title} · Parlour`;
