import { cleanText, inputError, InputError } from '@parlour/play';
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

export type Fault =
  | {
      code:
        | 'long-challenge'
        | 'challenge-parts'
        | 'challenge-mode'
        | 'challenge-level'
        | 'challenge-lives'
        | 'bad-target'
        | 'short-tune';
    }
  | { code: 'tune-length'; most: number }
  | { code: 'stray-step'; step: number; pads: number };

const fault = (fact: Fault): InputError => new InputError(fact);

export function readChallenge(text: string): Setup {
  if (text.length > MAX_TEXT_LENGTH) throw fault({ code: 'long-challenge' });
  // A tune does not show where it ends, so an ellipsis may stand for the rest of one that is not full.
  if (/-\w{0,99}(?:…|\.{3})$/.test(text)) throw inputError({ code: 'damaged-link' });
  // Mail wraps a long link, and a sentence leaves its last stop or bracket on the end.
  const parts = cleanText(text)
    .toLowerCase()
    .replace(/\s|^["'<(]+|["'>).,!…]+\s*$/g, '')
    .split(/\p{Pd}/u);
  if (parts.length !== 5) throw fault({ code: 'challenge-parts' });

  const [mode, levelName, lives, toBeat, steps] = parts;
  const level = LEVELS.find((name) => name === levelName);
  if (mode !== 'classic' && mode !== 'insane') throw fault({ code: 'challenge-mode' });
  if (!level) throw fault({ code: 'challenge-level' });
  if (lives !== '1' && lives !== '3') throw fault({ code: 'challenge-lives' });
  if (steps === '' || steps.length > MAX_LENGTH) throw fault({ code: 'tune-length', most: MAX_LENGTH });

  const tune = Array.from(steps, (digit) => parseInt(digit, 16));
  const stray = tune.findIndex((pad) => !(pad < padCount(level)));
  if (stray >= 0) throw fault({ code: 'stray-step', step: stray + 1, pads: padCount(level) });
  if (!/^\d+$/.test(toBeat)) throw fault({ code: 'bad-target' });
  if (Number(toBeat) > tune.length) throw fault({ code: 'short-tune' });

  return { mode, level, lives: lives === '3' ? 3 : 1, seats: [{ name: '', tune }], toBeat: Number(toBeat) };
}
