import type { Handlers, KeyBinding } from '@parlour/ui';

const WAYS = [
  ['Up', 0, -1],
  ['Down', 0, 1],
  ['Left', -1, 0],
  ['Right', 1, 0],
] as const;

/** Shift and an arrow: a drag by keyboard. */
export const sweepBindings = (verb: string): KeyBinding[] =>
  WAYS.map(([way]) => ({
    id: `sweep${way}`,
    label: `${verb}, moving ${way.toLowerCase()}`,
    keys: [`Shift+Arrow${way}`],
    repeats: true,
  }));

export const sweepHandlers = (sweep: (right: number, down: number) => void): Handlers =>
  Object.fromEntries(WAYS.map(([way, right, down]) => [`sweep${way}`, () => sweep(right, down)]));

export const readingBindings: KeyBinding[] = [
  { id: 'readRow', label: 'Read across this row', keys: ['a'] },
  { id: 'readColumn', label: 'Read down this column', keys: ['c'] },
  { id: 'readRegion', label: 'Read this region', keys: ['g'] },
];
