import { t } from '@lingui/core/macro';
import type { GameEntry } from '@parlour/ui';

export const entry: GameEntry = {
  id: 'queener',
  title: t`Queener`,
  offers: ['daily', 'race', 'print', 'pack'],
  dailyStars: 2,
  pages: [
    {
      path: '/queener',
      title: t`Queener`,
      description: t`Place one queen in every row, column and region, with no two touching. Hints explain each step.`,
      load: () => import('./game/QueenerPage.tsx'),
    },
    {
      path: '/queener/editor',
      title: t`Queener editor`,
      description: t`Paint or import a Queens board, see at once whether it has one solution, and share it.`,
      load: () => import('./editor/QueenerEditorPage.tsx'),
    },
    {
      path: '/queener/lessons',
      title: t`Queener lessons`,
      description: t`Learn each deduction that solves a Queens board, and drill it on endless positions.`,
      load: () => import('./lessons/LessonsPage.tsx'),
    },
    {
      path: '/queener/review',
      title: t`Queener review`,
      description: t`Step through a finished game: where the time went, and which deduction was waiting.`,
      load: () => import('./review/ReviewPage.tsx'),
    },
  ],
  levels: () => import('../words/levels.ts'),
  card: () => import('./card.tsx'),
  lessons: () => import('../words/packs.ts'),
  settings: () => import('./settings.ts'),
};
