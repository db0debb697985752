import { cleanText, decodeText, MAX_INPUT_BYTES } from '@parlour/play';

export interface Line {
  /** From 1, with the blank lines counted. */
  number: number;
  /** Of a line past the limit, only enough to show that it is. */
  text: string;
}

const UTF_8_MARK = Buffer.from('\ufeff');
const LINE_END = /\r{1,2}\n|[\r\u0085\u2028\u2029]/g;

/** Decodes a piece at a time. Each piece gets the input's byte-order mark, and ends on a whole character. */
async function* piecesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let mark: Uint8Array | undefined;
  let held = Buffer.alloc(0);
  const textTo = (end: number): string =>
    decodeText(Buffer.concat([mark ?? UTF_8_MARK, held.subarray(0, end)]));

  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!mark && held.length < 2) continue;
    mark ??= decodeText(held.subarray(0, 2)) === '' ? held.subarray(0, 2) : UTF_8_MARK;
    // The bytes of a cut character decode as U+FFFD, and those of a cut line end as CR.
    const ends = [0, 1, 2, 3, 4, 5].map((spare) => Math.max(0, held.length - spare));
    const end =
      ends.find((at) => !/[\ufffd\r]/.test(textTo(at).slice(-1))) ?? held.length - (held.length % 2);
    yield textTo(end);
    held = held.subarray(end);
  }
  yield `${textTo(held.length)}\n`;
}

/** The lines that are not blank, as they arrive. Memory holds one chunk and one line at most. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  let number = 1;
  let text = '';
  for await (const piece of piecesOf(chunks)) {
    const parts = cleanText(piece.replace(LINE_END, '\n')).split('\n');
    for (let index = 0; index < parts.length; index++) {
      if (index > 0) {
        if (text.length <= MAX_INPUT_BYTES && text.trim() !== '') yield { number, text };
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
