import { explained } from '@parlour/play/words';
import { createRandom, InputError } from '@parlour/play';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begun, repeated, solo } from '../testing/games.ts';
import { challengeFrom, deal, referee, isPlayable, LEVELS, readChallenge, writeChallenge } from './index.ts';
import { explain } from '../text.ts';

const setups = fc
  .record({
    mode: fc.constantFrom('classic', 'insane'),
    level: fc.constantFrom(...LEVELS),
    lives: fc.constantFrom(1, 3),
    toBeat: fc.nat(100),
    seed: fc.nat(),
  })
  .map(({ toBeat, seed, ...choices }) => ({
    ...deal({ ...choices, names: [] }, createRandom(seed)),
    toBeat,
  }));

test('holds the whole tune and the length reached', () => {
  expect(challengeFrom(repeated(begun(solo()), 3))).toBe('classic-easy-1-3-220310');
  expect(challengeFrom(referee.start(solo({ toBeat: 5 })))).toBe('classic-easy-1-5-220310');
});

test('reads back as it was written', () => {
  fc.assert(
    fc.property(setups, (setup) => {
      expect(readChallenge(writeChallenge(setup))).toEqual(setup);
    }),
    { seed: 5 },
  );
});

test.each([
  ' Classic-EASY-1-3-220310\r\n',
  'classic-easy-1-3-220\n310',
  '"classic-easy-1-3-220310").',
  '\ufeffclassic–easy–1–3–220310',
])('reads %j as the clean text', (text) => {
  expect(readChallenge(text)).toEqual(solo({ toBeat: 3 }));
});

test.each([
  ['', /needs a mode/],
  ['duel-easy-1-0-01', /mode must be/],
  ['classic-brutal-1-0-01', /level must be/],
  ['classic-easy-2-0-01', /lives must be/],
  ['classic-easy-1-x-01', /whole number/],
  ['classic-easy-1-3-01', /shorter than the length to beat/],
  ['classic-easy-1-0-', /1 to 100 steps/],
  [`classic-easy-1-0-${'0'.repeat(101)}`, /1 to 100 steps/],
  ['classic-easy-1-0-014', /step 3 is not one of the 4 pads/],
  ['classic-hard-1-0-0g', /step 2 is not one of the 16 pads/],
  ['-'.repeat(100_000), /too long/],
])('refuses bad text %#', (text, cause) => {
  expect(() => explained(explain, () => readChallenge(text))).toThrow(cause);
});

test('a mangled link gives a playable game or a named refusal', () => {
  const cut = fc.record({
    at: fc.nat(125),
    drop: fc.nat(6),
    add: fc.string({ unit: 'binary', maxLength: 3 }),
  });
  const isSound = (text) => {
    try {
      const setup = readChallenge(text);
      return isPlayable(setup) && repeated(begun(setup)).runs[0].score === 1;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(
    fc.property(setups, fc.array(cut, { minLength: 1, maxLength: 3 }), (setup, cuts) => {
      const mangled = cuts.reduce(
        (text, { at, drop, add }) => text.slice(0, at) + add + text.slice(at + drop),
        writeChallenge(setup),
      );
      expect(isSound(mangled)).toBe(true);
    }),
    { seed: 5, numRuns: 3000 },
  );
});
