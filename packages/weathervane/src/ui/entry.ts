import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'weathervane',
  title: 'Weathervane',
  hasDaily: true,
  pages: [
    {
      path: '/weathervane',
      title: 'Weathervane',
      description: 'Bring a village of geared weathervanes onto the wind in as few turns as you can.',
      load: () => import('./WeathervanePage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../content/order.ts').then(({ course }) => course.map(({ level }) => level)),
  paper: () => import('./paper.tsx'),
  keys: () => import('./keys.ts'),
  records: () => import('./records.ts'),
};
