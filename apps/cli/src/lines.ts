import { cleanText, decoderFor, MAX_INPUT_BYTES } from '@parlour/play';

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
