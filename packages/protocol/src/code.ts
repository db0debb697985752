/** Crockford's 32 signs, which leave out the look-alikes. Eight of them are 40 bits. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOK_ALIKES: Record<string, string> = { O: '0', I: '1', L: '1', U: 'V' };

export const randomCode = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => SIGNS[byte % SIGNS.length]).join('');

/** The code of a room or link that someone meant by what they typed or pasted. */
export const meantCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/[OILU]/g, (sign) => LOOK_ALIKES[sign]);
