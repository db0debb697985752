import { t } from '@lingui/core/macro';

export const lessons = [
  {
    id: 'what-comes-first',
    title: t`What comes first?`,
    about: t`Counting round a dial of eight, and working along a chain of causes.`,
    levels: ['first-breeze', 'two-cogs', 'who-goes-first', 'two-masters', 'leaving-home', 'the-old-lock'],
  },
  {
    id: 'hidden-equations',
    title: t`Hidden equations`,
    about: t`Subtracting one clue from another, and then arguing from odd and even.`,
    levels: ['spot-the-difference', 'the-silent-witness', 'three-against-four', 'odd-one-out', 'two-by-two'],
  },
];
