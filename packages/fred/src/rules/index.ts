export { challengeFrom, readChallenge, writeChallenge } from './challenge.ts';
export {
  facesFred,
  rankingOf,
  type Rank,
  runOf,
  sequenceOf,
  type Game,
  type Move,
  type Run,
  type Turn,
} from './game.ts';
export { moveBy, referee, type Refusal } from './moves.ts';

export {
  ALL_MODES,
  deal,
  isContest,
  isPlayable,
  isSolo,
  LEVELS,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  MODES,
  padCount,
  runIndex,
  sideOf,
  type Level,
  type Mode,
  type Setup,
  type Table,
} from './setup.ts';
export { handoverBeat, missBeats, pressBeats, sequenceBeats, type Beat } from './tempo.ts';
