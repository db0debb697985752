/** For the smoke tests in other browsers: an address, some keys, and what the page then says. */
export const FIRST_MOVES = [
  ['/weathervane?daily=2026-01-05', ['Enter'], 'Moves: 1'],
  ['/queener', ['h'], 'You have placed 1 of'],
  ['/gemology?board=RE-ER-RE&swaps=5', ['Enter', 'ArrowRight', 'Enter'], 'Swaps: 1 of 5'],
  ['/fred', ['Enter'], 'Your turn'],
  ['/island', ['1', 'ArrowUp', 'Enter'], 'Gold: 270'],
];
