import { createReadStream } from 'node:fs';
import { checkInputSize, InputError, MAX_INPUT_BYTES } from '@parlour/play';
import type { Terminal } from './terminal.ts';

const MAX_PICTURE_BYTES = 20_000_000;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The bytes of a file, or of standard input, as they come. */
export async function* chunksOf(terminal: Terminal, file: string | undefined): AsyncGenerator<Uint8Array> {
  try {
    yield* file === undefined || file === '-' ? terminal.input() : createReadStream(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${file ?? 'standard input'}: ${FILE_FAULTS[code] ?? message}.`);
  }
}

/** Reads one board's text or picture, and gives up as soon as it passes the limit. */
export async function readWhole(
  source: AsyncIterable<Uint8Array>,
  isPicture?: (bytes: Uint8Array) => boolean,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let mayBeLarge: boolean | undefined;
  for await (const chunk of source) {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= MAX_INPUT_BYTES) continue;
    mayBeLarge ??= isPicture?.(Buffer.concat(chunks));
    if (!mayBeLarge) checkInputSize(size);
    if (size > MAX_PICTURE_BYTES) throw new InputError('The picture is over 20 MB.');
  }
  return Buffer.concat(chunks);
}
