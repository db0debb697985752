import { InputError, meantCode } from '@parlour/play';
import { readingsOf } from '@parlour/ui';

/** A room's code as people type it, or the whole link to it. Nothing, if it is neither. */
export function codeIn(text: string): string | undefined {
  const query = /\?\S*/.exec(text)?.[0];
  const code = meantCode((query && readingsOf(query)[0].get('code')) || text);
  return /^[\dA-Z]{8}$/.test(code) ? code : undefined;
}

export const BAD_CODE = 'A room’s code is eight letters and digits, such as 7KQ2 M9XD.';

export function readCode(text: string): string {
  const code = codeIn(text);
  if (!code) throw new InputError(BAD_CODE);
  return code;
}

export const spacedCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;

export const roomPath = (code: string, more?: Record<string, string>): string =>
  `/room?${new URLSearchParams({ code, ...more })}`;
