import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'queener',
  title: 'Queener',
  hasDaily: true,
  pages: [
    {
      path: '/queener',
      title: 'Queener',
      description:
        'Place one queen in every row, column and region, with no two touching. A coach explains each step.',
      load: () => import('./game/QueenerPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  keys: () => import('./keymaps.ts'),
  records: () => import('./records.ts'),
};
