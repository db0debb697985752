import { randomInt } from 'node:crypto';

/** Crockford's 32 signs, which leave out the look-alikes. Eight of them are 40 bits. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 8;

export const randomCode = (): string =>
  Array.from({ length: LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join('');
