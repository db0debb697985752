export { padCodes } from './keys.ts';
export { PADS } from './pads.ts';
export { REMARKS, type Occasion } from './remarks.ts';
