import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'gemology',
  title: 'Gemology',
  hasDaily: true,
  pages: [],
  card: () => import('./card.tsx'),
  keys: () => import('./keymaps.ts'),
  records: () => import('./records.ts'),
};
