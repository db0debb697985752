/** The command's view of the outside, which tests replace. */
export interface Terminal {
  /** The folder of the built site. */
  site: string;
  input(): AsyncIterable<Uint8Array>;
  print(text: string): void;
  complain(text: string): void;
}

/** Messages quote people's input, which must neither break the line nor drive the terminal. */
export const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ').trim();
