import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';
import { loadWords } from '@parlour/ui/language';
import { loans } from './lights/loans.ts';

export const entry: GameEntry = {
  id: 'fred',
  title: t`Fabulous Fred`,
  offers: [],
  pages: [
    {
      path: '/fred',
      title: t`Fabulous Fred`,
      description: t`A memory game: repeat the pads that Fred lights, alone, at a party or in a duel.`,
      load: () => import('./FredPage.tsx'),
    },
    {
      path: '/fred/lights',
      title: t`Lights for Fabulous Fred`,
      description: t`Have your WLED or Home Assistant lights show each of Fred’s colours as it plays.`,
      load: () => import('./lights/LightsPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('./words.ts'),
  async onSiteOpen() {
    if (loans.read().length === 0) return;
    await loadWords('fred');
    await (await import('./lights/rooms.ts')).putLightsBack();
  },
  settings: () => import('./records.ts'),
};
