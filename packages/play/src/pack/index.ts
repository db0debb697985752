export { packFile, readPack } from './file.ts';
export { packLink, unpackLink } from './link.ts';
export {
  checkPack,
  checkRoom,
  LONGEST_TITLE,
  MOST_PUZZLES,
  numbered,
  openPuzzle,
  packIn,
  type Pack,
  type PackPuzzle,
} from './pack.ts';
export { explainPack } from './words.ts';
