import { playTone } from '@parlour/ui';
import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Cell } from '../../rules/board.ts';

const SWAP_MS = 170;
const MATCH_MS = 260;
const SLIDE_MS = 210;

export const isMotionReduced = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** When a wave's gems begin to vanish, counted from the move. It is also when the wave before has landed. */
export const waveStart = (wave: number): number => SWAP_MS + wave * (MATCH_MS + SLIDE_MS);

/** The gem rests at its last stop, so each keyframe says how far from there it still is. */
function keyframesOf(stops: readonly Cell[], duration: number): Keyframe[] {
  const [lastRow, lastColumn] = stops[stops.length - 1];
  const frame = ([row, column]: Cell, time: number, easing?: string): Keyframe => ({
    translate: `${(column - lastColumn) * 100}% ${(row - lastRow) * 100}%`,
    offset: time / duration,
    easing,
  });
  return stops
    .slice(1)
    .flatMap((stop, leg) => [
      leg === 0 ? frame(stops[0], 0, 'ease-in-out') : frame(stops[leg], waveStart(leg) - SLIDE_MS, 'ease-in'),
      frame(stop, waveStart(leg)),
    ]);
}

/** Brings an element along `stops` to where it already stands. A new journey cuts the last one short. */
export function useJourney(stops: readonly Cell[] = []): RefObject<HTMLSpanElement | null> {
  const traveller = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (new Set(stops.map(String)).size < 2 || isMotionReduced()) return undefined;
    const duration = waveStart(stops.length - 2);
    const animation = traveller.current?.animate?.(keyframesOf(stops, duration), duration);
    return () => animation?.finish();
  }, [stops]);
  return traveller;
}

/** One chime for each wave, each higher than the last. */
export function chime(waves: number): void {
  for (let wave = 0; wave < waves; wave++) {
    const frequency = 880 * 1.125 ** Math.min(wave, 9);
    playTone({ frequency, delay: waveStart(wave) / 1000, seconds: 0.5, wave: 'sine', volume: 0.12 });
  }
}
