import type { Content } from './content.ts';

export type Medal = 'gold' | 'silver' | 'bronze';

export const secondsAt = ({ clock }: Content, tick: number): number =>
  Math.floor(tick / clock.ticksPerSecond);

export function medalFor({ medals }: Content, seconds: number): Medal {
  if (seconds <= medals.gold) return 'gold';
  return seconds <= medals.silver ? 'silver' : 'bronze';
}
