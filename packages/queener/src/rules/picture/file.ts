import { imageMeta } from 'image-meta';
import { fault } from '../faults.ts';

const MAX_BYTES = 20_000_000;

const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  AVIF: /^.{4}ftypavif/s,
  HEIC: /^.{4}ftyp(?:hei[cx]|mif1)/s,
};

/** Enough of a file's beginning to tell its kind. */
export const SIGNATURE_BYTES = 12;

/** "PNG", "JPEG" and so on, or undefined for what is no picture. */
export function pictureKind(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export function checkPictureBytes(count: number): void {
  if (count > MAX_BYTES) throw fault({ code: 'picture-heavy' });
}

const MAX_PIXELS = 40_000_000;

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
  if (!width || !height) throw fault({ code: 'picture-damaged' });
  if (width * height > MAX_PIXELS) throw fault({ code: 'picture-vast', width, height });
}
