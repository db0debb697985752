import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'weathervane',
  title: t`Weathervane`,
  offers: ['daily', 'race', 'print'],
  pages: [
    {
      path: '/weathervane',
      title: t`Weathervane`,
      description: t`Bring a village of geared weathervanes onto the wind in as few turns as you can.`,
      load: () => import('./WeathervanePage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../words/levels.ts'),
  settings: () => import('./settings.ts'),
};
