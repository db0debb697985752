// Text compressed for a link. Both formats end in a checksum, so damage is an error and never other text.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { checkInputSize } from './input.ts';

type Format = 'deflate' | 'gzip';

export async function squeeze(text: string, format: Format): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(format));
  return toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** Gives up with an `InputError` as soon as the text passes the limit on input. */
export async function unsqueeze(data: string, format: Format): Promise<string> {
  const packed = new Blob([new Uint8Array(fromBase64url(data))]).stream();
  const reader = packed.pipeThrough(new DecompressionStream(format)).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    checkInputSize((size += read.value.length));
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
