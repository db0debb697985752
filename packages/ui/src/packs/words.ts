import { plural, t } from '@lingui/core/macro';

export const NEW_PACK = t`My pack`;

export const inPuzzles = (count: number): string => plural(count, { one: '# puzzle', other: '# puzzles' });
