import { createReadStream } from 'node:fs';
import { InputError } from '@parlour/play';
import type { Terminal } from './terminal.ts';

const PICTURE_MEGABYTES = 20;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads a file, or standard input, and gives up as soon as it passes the limit. */
export async function readInput(
  terminal: Terminal,
  file: string | undefined,
  megabytes: number,
  isPicture?: (bytes: Uint8Array) => boolean,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let limit = megabytes;
  try {
    for await (const chunk of file === undefined || file === '-'
      ? terminal.input()
      : createReadStream(file)) {
      size += chunk.length;
      chunks.push(chunk);
      if (size > limit * 1_000_000 && isPicture?.(Buffer.concat(chunks))) limit = PICTURE_MEGABYTES;
      if (size > limit * 1_000_000) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${file ?? 'standard input'}: ${FILE_FAULTS[code] ?? message}.`);
  }
  if (size > limit * 1_000_000) throw new InputError(`The input is over ${limit} MB.`);
  return Buffer.concat(chunks);
}
