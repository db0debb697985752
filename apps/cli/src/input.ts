import { createReadStream } from 'node:fs';
import { checkInputSize, cleanText, decoderFor, MAX_INPUT_BYTES } from '@parlour/play';
import { BadInput, type Terminal } from './terminal.ts';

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
    throw new BadInput(
      'unreadable',
      `Cannot read ${file ?? 'standard input'}: ${FILE_FAULTS[code] ?? message}.`,
    );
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
    if (size > MAX_PICTURE_BYTES) throw new BadInput('large-picture', 'The picture is over 20 MB.');
  }
  return Buffer.concat(chunks);
}

export interface Line {
  /** From 1, with the blank lines counted. */
  number: number;
  /** Of a line past the limit, only enough to show that it is. */
  text: string;
}

/** Each piece's closing CR is held over, as the LF of its line end may open the next. */
async function* piecesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held = '';
  for await (const chunk of chunks) {
    const text = held + (decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
    held = text.endsWith('\r') ? '\r' : '';
    yield text.slice(0, text.length - held.length);
  }
  yield `${decoder?.decode() ?? ''}\n`;
}

/** A blank line, a chat's fence or a comment. */
const NO_BOARD = /^\s*(?:$|```\w*\s*$|\/\/)/;

/** The lines that may hold a board, as they arrive. Memory holds one chunk and one line at most. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  let number = 1;
  let text = '';
  for await (const piece of piecesOf(chunks)) {
    const parts = cleanText(piece).split('\n');
    for (let index = 0; index < parts.length; index++) {
      if (index > 0) {
        if (text && text.length <= MAX_INPUT_BYTES && !NO_BOARD.test(text)) yield { number, text };
        number++;
        text = '';
      }
      if (text.length > MAX_INPUT_BYTES) continue;
      text += parts[index];
      // Given at once, as its end may never come.
      if (text.length > MAX_INPUT_BYTES) yield { number, text };
    }
  }
}
