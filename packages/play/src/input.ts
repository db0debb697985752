/** Input that cannot be used. Its message names the cause in one line, and is shown to people as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

export const MAX_INPUT_BYTES = 1_000_000;

export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_BYTES) throw new InputError('The input is over 1 MB.');
}

/** Makes every line end `\n` and every odd space a plain one, and drops invisible marks. */
export function cleanText(text: string): string {
  return text
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/\ufeff|\u200b|\u200e|\u200f|\u2060|\ufe0f/g, '');
}

/** Goes by name, because an error that has crossed from a worker has lost its class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

/** Where the service worker leaves what was shared with the installed app. Whoever reads it deletes it. */
export const SHARE_CACHE = 'shared with parlour';
