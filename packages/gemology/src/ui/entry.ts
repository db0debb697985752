import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'gemology',
  title: 'Gemology',
  hasDaily: true,
  pages: [
    {
      path: '/gemology',
      title: 'Gemology',
      description: 'Swap gems into lines and clear the sorting table within the swaps allowed.',
      load: () => import('./GemologyPage.tsx'),
    },
    {
      path: '/gemology/designer',
      title: 'Gemology designer',
      description: 'Lay out a table of gems, prove that it can be cleared, and open it for others to play.',
      load: () => import('./designer/DesignerPage.tsx'),
    },
    {
      path: '/gemology/hall',
      title: 'The Gemology hall',
      description: 'Play the tables that other designers have opened, and judge the ones that you clear.',
      load: () => import('./hall/HallPage.tsx'),
    },
    {
      path: '/gemology/standings',
      title: 'Gemology standings',
      description: 'This week’s race among Gemology’s designers, and those who have passed the Test.',
      load: () => import('./hall/StandingsPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: async () => (await import('../content/tables.ts')).TABLES,
  keys: () => import('./keymaps.ts'),
  records: () => import('./records.ts'),
};
