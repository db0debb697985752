export { challengeFrom, readChallenge, writeChallenge } from './challenge.ts';
export { facesFred, sequenceOf, type Game, type Move, type Run, type Turn } from './game.ts';
export { referee, type Refusal } from './moves.ts';
export { rankingOf, type Rank } from './ranking.ts';
export {
  deal,
  isPlayable,
  isSolo,
  LEVELS,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  MODES,
  padCount,
  sideOf,
  type Level,
  type Mode,
  type Setup,
  type Table,
} from './setup.ts';
export { missBeats, pressBeats, sequenceBeats, type Beat } from './tempo.ts';
export { fred } from './words.ts';
