import { cleanText, InputError } from '@parlour/play';
import type { Game } from './game.ts';
import { LEVELS, MAX_LENGTH, padCount, type Setup } from './setup.ts';

const MAX_TEXT_LENGTH = 500;

/** `classic-easy-1-12-0312…`: mode, level, lives, the length to beat, and a hex digit for each step. */
export function writeChallenge(setup: Setup, toBeat = setup.toBeat ?? 0): string {
  const steps = setup.seats[0].tune.map((pad) => pad.toString(16)).join('');
  return [setup.mode, setup.level, setup.lives, toBeat, steps].join('-');
}

/** Passing a challenge on without playing it keeps its length to beat. */
export function challengeFrom({ setup, runs }: Game): string {
  return writeChallenge(setup, runs[0].score || setup.toBeat);
}

function refusal(cause: string): InputError {
  return new InputError(`This challenge cannot be read: ${cause}.`);
}

export function readChallenge(text: string): Setup {
  if (text.length > MAX_TEXT_LENGTH) throw refusal('it is too long');
  // Mail wraps a long link, and a sentence leaves its last stop or bracket on the end.
  const parts = cleanText(text)
    .toLowerCase()
    .replace(/\s|^["'<(]+|["'>).,!]+\s*$/g, '')
    .split(/\p{Pd}/u);
  if (parts.length !== 5) throw refusal('it needs a mode, a level, lives, a length to beat and a sequence');

  const [mode, levelName, lives, toBeat, steps] = parts;
  const level = LEVELS.find((name) => name === levelName);
  if (mode !== 'classic' && mode !== 'insane') throw refusal('the mode must be classic or insane');
  if (!level) throw refusal('the level must be easy, medium or hard');
  if (lives !== '1' && lives !== '3') throw refusal('the lives must be 1 or 3');
  if (steps === '' || steps.length > MAX_LENGTH)
    throw refusal(`the sequence must have 1 to ${MAX_LENGTH} steps`);

  const tune = Array.from(steps, (digit) => parseInt(digit, 16));
  const stray = tune.findIndex((pad) => !(pad < padCount(level)));
  if (stray >= 0) throw refusal(`step ${stray + 1} is not one of the ${padCount(level)} pads`);
  if (!/^\d+$/.test(toBeat)) throw refusal('the length to beat must be a whole number');
  if (Number(toBeat) > tune.length) throw refusal('the sequence is shorter than the length to beat');

  return { mode, level, lives: lives === '3' ? 3 : 1, seats: [{ name: '', tune }], toBeat: Number(toBeat) };
}
