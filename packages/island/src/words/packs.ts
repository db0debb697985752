import { t } from '@lingui/core/macro';

export const lessons = [
  {
    id: 'short-walks',
    title: t`Short walks`,
    about: t`Supply chains, distance and a bottleneck. Compare towns: why was one quicker?`,
    levels: ['first-landing', 'timber-and-tide', 'the-pass'],
  },
];
