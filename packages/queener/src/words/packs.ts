import { t } from '@lingui/core/macro';

export const lessons = [
  {
    id: 'first-queens',
    title: t`First queens`,
    about: t`Six small, easy boards. Ask of each: which row, column or region has least room?`,
    levels: ['garden-gate', 'letter-t', 'letter-l', 'porch', 'boot-room', 'pantry'],
  },
  {
    id: 'ruling-out',
    title: t`Ruling out`,
    about: t`Small boards that need deeper reasons, from medium to hard. Have each X explained aloud.`,
    levels: ['dovecote', 'sundial', 'bakehouse', 'dairy', 'ice-house', 'well-court'],
  },
];
