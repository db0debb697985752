import { need, put, setTag } from '@parlour/play/ecs';
import type { World } from 'koota';
import type { Beat } from '../../rules/index.ts';
import { BeatClock, IsLit, Pad, Playback, type Hold } from '../traits.ts';

/** Replaces whatever was playing, so that nothing of it lights again. */
export function cue(world: World, beats: Beat[], hold: Hold): void {
  for (const pad of world.query(Pad)) setTag(pad, IsLit, need(pad, Pad).id === beats[0]?.pad);
  put(world, BeatClock, { elapsed: 0 });
  put(world, Playback, { beats, hold });
}

/**
 * Moves on by one beat at most, and carries no time over: after a stalled frame no flash is skipped,
 * and none is cut short to catch up.
 */
export function playBeats(world: World, ms: number): void {
  const { beats, hold } = need(world, Playback);
  if (beats.length === 0) return;
  const elapsed = need(world, BeatClock).elapsed + ms;
  if (elapsed < beats[0].ms) put(world, BeatClock, { elapsed });
  else cue(world, beats.slice(1), beats.length > 1 ? hold : null);
}
