export { addDays, dailyName, isDay, localDay, weekdayOf, type Day } from './calendar.ts';
export {
  difficultyAmong,
  seedAt,
  SEVERAL_BOARDS,
  type GameCommand,
  type GenerateRequest,
} from './command.ts';
export { decoderFor, decodeText } from './decode.ts';
export {
  checkInputSize,
  cleanText,
  InputError,
  isInputError,
  MAX_INPUT_BYTES,
  SHARE_CACHE,
} from './input.ts';
export { isolated, legible } from './labels.ts';
export { accept, refuse, replay, type Outcome, type Puzzle } from './puzzle.ts';
export { createRandom, fingerprint, type Random, type Seed } from './random.ts';
export { meantCode } from './roomCode.ts';
export { capitalised, clockTime, formatDay, listOf, plural } from './words.ts';
export { createStore, type Store } from './store.ts';
export { addRound, currentRound, standingMoves, type Round, type Timeline } from './timeline.ts';
