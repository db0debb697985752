import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** Reads a file's bytes as UTF-8, or as the UTF-16 that a byte-order mark names. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/** The same, for bytes that come in pieces and begin with `start`. */
export const decoderFor = (start: Uint8Array): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
