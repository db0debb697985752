/** A stretch of time with one pad lit, or none. */
export interface Beat {
  pad: number | null;
  ms: number;
}

const FIRST = { lit: 400, dark: 250 };
/** 340 ms in all: just under three flashes a second, the most that is safe for photosensitive players. */
const QUICKEST = { lit: 210, dark: 130 };
const QUICKEST_AT_LENGTH = 20;
const SLOW_FACTOR = 1.6;
const LEAD_IN_MS = 650;
const PRESS_MS = 220;
const BLINK_MS = 50;
const HANDOVER_MS = 300;

function flashes(pads: readonly number[], lit: number, dark: number): Beat[] {
  return pads.flatMap((pad, at) => [
    { pad: null, ms: at === 0 ? LEAD_IN_MS : dark },
    { pad, ms: lit },
  ]);
}

export function sequenceBeats(sequence: readonly number[], slow: boolean): Beat[] {
  const haste = Math.min(1, (sequence.length - 1) / (QUICKEST_AT_LENGTH - 1));
  const time = (part: 'lit' | 'dark'): number =>
    Math.round((FIRST[part] + (QUICKEST[part] - FIRST[part]) * haste) * (slow ? SLOW_FACTOR : 1));
  return flashes(sequence, time('lit'), time('dark'));
}

export const missBeats = (pad: number): Beat[] => flashes([pad, pad, pad], 250, 170);

/** A pad that is still lit goes dark for a moment first, so that two presses are two flashes. */
export function pressBeats(pad: number, alreadyLit: boolean): Beat[] {
  const flash = { pad, ms: PRESS_MS };
  return alreadyLit ? [{ pad: null, ms: BLINK_MS }, flash] : [flash];
}

/** After a duel's new step has flashed: together they outlast a double tap. */
export const handoverBeat = (): Beat => ({ pad: null, ms: HANDOVER_MS });
