import { t } from '@lingui/core/macro';
import { plainPath, type PageEntry } from '@parlour/ui';
import { catalogue, withCards } from './catalogue.ts';

export const pages: PageEntry[] = [
  {
    path: '/',
    title: t`Five puzzle games`,
    description: t`Five puzzle games for keyboard, pointer and screen reader. Free, instant and offline, with new puzzles every day.`,
    load: () => withCards(import('./home/HomePage.tsx')),
  },
  {
    path: '/daily',
    title: t`Daily puzzles`,
    description: t`Today’s puzzles, your streaks, and every earlier day.`,
    load: () => withCards(import('./daily/DailyPage.tsx')),
  },
  {
    path: '/statistics',
    title: t`Statistics`,
    description: t`What you have solved in each game, and whether you are getting quicker.`,
    load: () => withCards(import('./stats/StatisticsPage.tsx')),
  },
  {
    path: '/room',
    title: t`Rooms`,
    description: t`Race friends or a class, and compare your dailies.`,
    load: () => import('./room/RoomPage.tsx'),
  },
  {
    path: '/pack',
    title: t`Packs`,
    description: t`Puzzles in the order that you choose, sent as one link or printed as a booklet.`,
    load: () => import('./pack/PackPage.tsx'),
  },
  {
    path: '/settings',
    title: t`Settings`,
    description: t`Theme, sound and speech, and moving your progress to another device.`,
    load: () => import('./settings/SettingsPage.tsx'),
  },
  {
    path: '/settings/keys',
    title: t`Keys`,
    description: t`See and change the keys of every game.`,
    load: () => import('./settings/KeysPage.tsx'),
  },
  {
    path: '/print',
    title: t`Print puzzles`,
    description: t`Sheets of puzzles, with answers.`,
    load: () => import('./print/PrintPage.tsx'),
  },
  {
    path: '/continue',
    title: t`Continue a game`,
    description: t`Go on with a game from another device.`,
    load: () => import('./continue/ContinuePage.tsx'),
  },
  {
    path: '/link',
    title: t`Link your devices`,
    description: t`Share your games, results and streaks with another device of yours.`,
    load: () => import('./sync/LinkPage.tsx'),
  },
  ...catalogue.flatMap((game) => game.pages),
];

export const notFoundPage: PageEntry = {
  path: '/404',
  title: t`No such page`,
  description: t`There is nothing at this address, but there are five games close by.`,
  load: () => import('./shell/NotFoundPage.tsx'),
};

export const pageAt = (path: string): PageEntry =>
  pages.find((page) => page.path === plainPath(path)) ?? notFoundPage;

export const titleOf = ({ title }: PageEntry): string => `${title} · Parlour`;
