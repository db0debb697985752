// The hall's player is the site's only one, so rooms go by the same name and token.
export { playerRecord } from './playerRecord.ts';
