/** Input that cannot be used. Its message names the cause in one line, and is shown to people as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

export const MAX_INPUT_BYTES = 1_000_000;

export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_BYTES) throw new InputError('The input is over 1 MB.');
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
  const zeros = [0, 0];
  bytes.subarray(0, 4096).forEach((byte, at) => {
    if (byte === 0) zeros[at % 2]++;
  });
  if (zeros[0] + zeros[1] < 2) return 'utf-8';
  return zeros[1] >= zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Reads a file's bytes as UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Makes every line end `\n` and every odd space a plain one, and drops invisible marks. */
export function cleanText(text: string): string {
  return text
    .replace(/\r+\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/\ufeff|\u200b|\u200e|\u200f|\u2060|\ufe0f/g, '');
}

/** Goes by name, because an error that has crossed from a worker has lost its class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}
