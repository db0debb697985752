export * from './calendar.ts';
export * from './decode.ts';
export * from './game.ts';
export * from './input.ts';
export * from './options.ts';
export * from './random.ts';
export * from './rules.ts';
export * from './store.ts';
export { addRound, currentRound, isSame, standingMoves, type Round, type Timeline } from './timeline.ts';
