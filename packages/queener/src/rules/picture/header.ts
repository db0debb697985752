import { InputError } from '@parlour/play';
import { imageMeta } from 'image-meta';
import { checkPictureBytes } from './file.ts';

const MAX_PIXELS = 40_000_000;

export const DAMAGED_PICTURE = 'The picture is damaged or cut short.';

function sizeIn(bytes: Uint8Array): { width?: number; height?: number } {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}

/** Goes by the header, as a small file can unpack to more than memory holds. */
export function checkPicture(bytes: Uint8Array): void {
  checkPictureBytes(bytes.length);
  const { width, height } = sizeIn(bytes);
  if (!width || !height) throw new InputError(DAMAGED_PICTURE);
  if (width * height > MAX_PIXELS)
    throw new InputError(`The picture is over 40 megapixels: ${width}×${height}.`);
}
