import { t } from '@lingui/core/macro';

export const lessons = [
  {
    id: 'looking-ahead',
    title: t`Looking ahead`,
    about: t`From a single swap to cascades and quiet moves. Predict each fall before you make it.`,
    levels: ['first-facet', 'landslip', 'chain-letter', 'one-two', 'quiet-move', 'four-in-hand'],
  },
];
