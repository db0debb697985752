import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'lamps',
  title: t`Lamps`,
  offers: ['race', 'print', 'pack'],
  pages: [
    {
      path: '/lamps',
      title: t`Lamps`,
      description: t`Put out a row of lamps.`,
      load: () => import('./LampsPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  settings: () => import('./view.ts').then(({ view }) => ({ keymaps: [view.keymap], records: [view.saves] })),
};
