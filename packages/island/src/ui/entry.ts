import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'island',
  title: t`Island`,
  offers: ['daily', 'race', 'pack'],
  pages: [
    {
      path: '/island',
      title: t`Island`,
      description: t`Lay out a settlement so that its carriers keep every house supplied, before the gold runs out.`,
      load: () => import('./IslandPage.tsx'),
    },
    {
      path: '/island/editor',
      title: t`Island editor`,
      description: t`Paint an island, set its stock and goal, have the planner prove that it can be won, and share it.`,
      load: () => import('./editor/EditorPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('../words/levels.ts'),
  lessons: () => import('../words/packs.ts'),
  settings: () => import('./editor/settings.ts'),
};
