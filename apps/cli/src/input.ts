import { createReadStream } from 'node:fs';
import { decodeText, InputError } from '@parlour/play';
import type { Terminal } from './terminal.ts';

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
): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of file === undefined || file === '-'
      ? terminal.input()
      : createReadStream(file)) {
      size += chunk.length;
      if (size > megabytes * 1_000_000) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${file ?? 'standard input'}: ${FILE_FAULTS[code] ?? message}.`);
  }
  if (size > megabytes * 1_000_000) throw new InputError(`The input is over ${megabytes} MB.`);
  return decodeText(Buffer.concat(chunks));
}
