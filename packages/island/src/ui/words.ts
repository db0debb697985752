// Every sentence of the page is made here, from facts. The review's load with it, from words/review.ts.
export * from './words/advice.ts';
export * from './words/cells.ts';
export * from './words/game.ts';
export * from './words/moves.ts';
