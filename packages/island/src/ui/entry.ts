import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'island',
  title: 'Island',
  hasDaily: true,
  pages: [
    {
      path: '/island',
      title: 'Island',
      description:
        'Lay out a settlement so that its carriers keep every house supplied, before the gold runs out.',
      load: () => import('./IslandPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../content/scenarios.ts').then(({ SCENARIOS }) => SCENARIOS),
  keys: () => import('./keys.ts'),
  records: () => import('./records.ts'),
};
