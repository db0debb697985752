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
    {
      path: '/queener/editor',
      title: 'Queener editor',
      description: 'Paint or import a Queens board, see at once whether it has one solution, and share it.',
      load: () => import('./editor/QueenerEditorPage.tsx'),
    },
    {
      path: '/queener/lessons',
      title: 'Queener lessons',
      description: 'Learn each deduction that solves a Queens board, and drill it on endless positions.',
      load: () => import('./lessons/LessonsPage.tsx'),
    },
    {
      path: '/queener/review',
      title: 'Queener review',
      description: 'Step through a finished game: where the time went, and which deduction was waiting.',
      load: () => import('./review/ReviewPage.tsx'),
    },
  ],
  levels: () => import('../content/levels.ts').then(({ LEVELS }) => LEVELS),
  card: () => import('./card.tsx'),
  paper: () => import('./paper.tsx'),
  keys: () => import('./keymaps.ts'),
  records: () => import('./records.ts'),
};
