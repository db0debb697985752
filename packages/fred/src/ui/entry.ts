import type { GameEntry } from '@parlour/ui';
import { loans } from './lights/loans.ts';

export const entry: GameEntry = {
  id: 'fred',
  title: 'Fabulous Fred',
  pages: [
    {
      path: '/fred',
      title: 'Fabulous Fred',
      description: 'A memory game: repeat the pads that Fred lights, alone, at a party or in a duel.',
      load: () => import('./FredPage.tsx'),
    },
    {
      path: '/fred/lights',
      title: 'Lights for Fabulous Fred',
      description: 'Have your WLED or Home Assistant lights show each of Fred’s colours as it plays.',
      load: () => import('./lights/LightsPage.tsx'),
    },
  ],
  card: () => import('./card.tsx'),
  levels: () => import('./levels.ts').then(({ tables }) => tables),
  async onSiteOpen() {
    if (loans.read().length > 0) await (await import('./lights/rooms.ts')).putLightsBack();
  },
  keys: () => import('./keys.ts'),
  records: () => import('./records.ts'),
};
