const LOOK_ALIKES: Record<string, string> = { O: '0', I: '1', L: '1', U: 'V' };

/** The room code that someone meant by what they typed or pasted. */
export const meantCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/[OILU]/g, (sign) => LOOK_ALIKES[sign]);
