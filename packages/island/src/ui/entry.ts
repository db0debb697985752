import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'island',
  title: t`Island`,
  offers: ['daily'],
  pages: [
    {
      path: '/island',
      title: t`Island`,
      description: t`Lay out a settlement so that its carriers keep every house supplied, before the gold runs out.`,
      load: () => import('./IslandPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../words/levels.ts'),
  settings: () => import('./settings.ts'),
};
