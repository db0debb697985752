export { inPuzzles, NEW_PACK } from './words.ts';
export { useWorkshop, type OpenPuzzle, type Workshop } from './workshop.ts';
export { LevelPicture } from '../game/LevelPicture.tsx';
export { LinkWithCode } from '../sharing/LinkWithCode.tsx';
