import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'weathervane',
  title: t`Weathervane`,
  offers: ['daily', 'race', 'print', 'pack'],
  pages: [
    {
      path: '/weathervane',
      title: t`Weathervane`,
      description: t`Bring a village of geared weathervanes onto the wind in as few turns as you can.`,
      load: () => import('./WeathervanePage.tsx'),
    },
    {
      path: '/weathervane/editor',
      title: t`Weathervane editor`,
      description: t`Build a village of geared vanes, see at once whether it can be solved and how hard it is, and share it.`,
      load: () => import('./editor/EditorPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../words/levels.ts'),
  lessons: () => import('../words/packs.ts'),
  settings: () => import('./editor/settings.ts'),
};
