// What the server's hall needs, beside the definition's `check`, to file a design by its gems.
export { formatBoard, parseBoard } from './rules/board.ts';
export { canonicalBoard } from './rules/seating.ts';
