import { isInputError } from '@parlour/play';
import { wording, type Explain } from '@parlour/play/words';

/** The command's view of the outside, which tests replace. */
export interface Terminal {
  /** The folder of the built site. */
  site: string;
  input(): AsyncIterable<Uint8Array>;
  /** Await it in a loop: it waits while the reader is behind. */
  print(text: string): void | Promise<void>;
  complain(text: string): void;
}

/** People's text must neither drive the terminal nor reorder what stands beside it. */
export const harmless = (text: string): string =>
  text.replace(/\p{Bidi_Control}/gu, '').replace(/(?:(?!\n)[\p{Cc}\p{Zl}\p{Zp}])+/gu, ' ');

export const oneLine = (text: string): string => harmless(text.replace(/\p{Cc}+/gu, ' ')).trim();

/** The one line that standard error gets for a message or an error. */
export const complaintOf = (cause: unknown): string =>
  `parlour: ${oneLine(cause instanceof Error ? cause.message : String(cause))}\n`;

/** JSON on a line, with the same characters escaped, so that it parses to exactly `value`. */
export function jsonLine(value: object): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\p{Bidi_Control}\p{Cc}\p{Zl}\p{Zp}]/gu, escaped)}\n`;
}

/** Input that cannot be used, in the command's English and with a code for programs. */
export class BadInput extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Puts words to a fault. Any other error is left as it is. */
export const worded = (error: unknown, explain: Explain = wording({})): unknown =>
  isInputError(error) ? new BadInput(error.code, explain(error.fact)) : error;
