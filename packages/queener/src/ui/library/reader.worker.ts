import { checkInputSize, decodeText, isInputError, SHARE_CACHE } from '@parlour/play';
import { serve } from '@parlour/play/serve';
import { make } from '../../game.ts';

import { fault } from '../../rules/faults.ts';
import { checkPictureBytes, pictureKind, SIGNATURE_BYTES } from '../../rules/picture/file.ts';
import { bringText, brought, type Brought } from '../../rules/reader/bring.ts';
import { readPage } from '../../rules/reader/read.ts';

/** A clipboard, a drop or a share may hold one thing in several forms, or a picture with a word about it. */
interface Offer {
  text?: string;
  html?: string;
  file?: Blob;
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function bringFile(file: Blob): Promise<Brought> {
  if (!pictureKind(await bytesOf(file.slice(0, SIGNATURE_BYTES)))) {
    checkInputSize(file.size);
    return bringText(decodeText(await bytesOf(file)));
  }
  checkPictureBytes(file.size);
  const { bringPicture } = await import('./bringPicture.ts');
  return bringPicture(file);
}

/** Text wins: a spreadsheet puts a picture of its cells beside them. If nothing can be read, the text's fault is told. */
async function bring({ text = '', html, file }: Offer): Promise<Brought> {
  try {
    return bringText(text);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const inPage = html && readPage(html);
    if (inPage) return brought(inPage);
    if (!file) throw error;
    // One line may be only the file's name.
    return bringFile(file).catch((own: unknown) => Promise.reject(text.trim().includes('\n') ? error : own));
  }
}

async function bringShared(): Promise<Brought> {
  const [response] = await (await caches.open(SHARE_CACHE)).matchAll();
  const form = await response?.formData();
  await caches.delete(SHARE_CACHE);
  if (!form) throw fault({ code: 'nothing-shared' });
  const file = form.get('file');
  if (file instanceof Blob && file.size > 0) return bringFile(file);
  return bringText([form.get('text'), form.get('url')].filter(Boolean).join('\n'));
}

const reader = { bring, bringShared, read: make.read };

export type Reader = typeof reader;

serve(reader, self);
