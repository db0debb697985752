import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'gemology',
  title: t`Gemology`,
  offers: ['daily', 'race', 'print', 'pack'],
  pages: [
    {
      path: '/gemology',
      title: t`Gemology`,
      description: t`Swap gems into lines and clear the sorting table within the swaps allowed.`,
      load: () => import('./GemologyPage.tsx'),
    },
    {
      path: '/gemology/designer',
      title: t`Gemology designer`,
      description: t`Lay out a table of gems, prove that it can be cleared, and open it for others to play.`,
      load: () => import('./designer/DesignerPage.tsx'),
    },
    {
      path: '/gemology/hall',
      title: t`The Gemology hall`,
      description: t`Play the tables that other designers have opened, and judge the ones that you clear.`,
      load: () => import('./hall/pages/HallPage.tsx'),
    },
    {
      path: '/gemology/standings',
      title: t`Gemology standings`,
      description: t`This week’s race among Gemology’s designers, and those who have passed the Test.`,
      load: () => import('./hall/pages/StandingsPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../words/levels.ts'),
  lessons: () => import('../words/packs.ts'),
  settings: () => import('./settings.ts'),
};
