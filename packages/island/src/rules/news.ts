import type { Load } from './haulage.ts';
import type { Trouble } from './problems.ts';

/** Something that happened as the clock ran. */
export type News =
  | ({ code: 'trouble'; building: string } & Trouble)
  | { code: 'leaving'; building: string; good: string }
  | { code: 'milestone'; stage: number; people: number }
  | { code: 'walled'; load: Load | null }
  | { code: 'debt' }
  | { code: 'won'; people: number; seconds: number }
  | { code: 'lost' };

/** It is never held back, in the log or when spoken. */
export const isUrgent = ({ code }: News): boolean => code === 'debt' || code === 'won' || code === 'lost';
