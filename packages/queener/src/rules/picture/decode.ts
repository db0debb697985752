// For the command and the benchmark. A page uses the browser's own decoders.
import { imageMeta } from 'image-meta';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { fault } from '../faults.ts';
import { checkPicture, pictureKind } from './file.ts';
import type { Pixels } from './pixels.ts';

const PNG_END = Buffer.from('IEND\xaeB`\x82', 'latin1');

/** Enough for the largest picture allowed. */
const JPEG_LIMITS = { maxResolutionInMP: 41, maxMemoryUsageInMB: 1500 };

/** Some phones write notes of their own after the picture's end, which the decoder will not have. */
function decodePng(bytes: Uint8Array): Pixels {
  const file = Buffer.from(bytes);
  return PNG.sync.read(file.subarray(0, file.indexOf(PNG_END) + PNG_END.length));
}

/** The picture as a viewer shows it. EXIF numbers the eight ways to turn and mirror it from 1. */
function upright(stored: Pixels, orientation = 1): Pixels {
  if (orientation < 2 || orientation > 8) return stored;
  const isOnSide = orientation > 4;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = isOnSide ? [stored.height, stored.width] : [stored.width, stored.height];
  const from = new Uint32Array(stored.data.buffer, stored.data.byteOffset, width * height);
  const turned = from.map((_, at) => {
    const [across, down] = [at % width, Math.floor(at / width)];
    const x = isOnSide ? down : across;
    const y = isOnSide ? across : down;
    return from[(flipsY ? stored.height - 1 - y : y) * stored.width + (flipsX ? stored.width - 1 - x : x)];
  });
  return { width, height, data: new Uint8Array(turned.buffer) };
}

/** Throws an `InputError` for a picture that is too large, damaged, or neither PNG nor JPEG. */
export function decodePicture(bytes: Uint8Array): Pixels {
  const kind = pictureKind(bytes);
  if (kind !== 'PNG' && kind !== 'JPEG') throw fault({ code: 'picture-format', format: kind });
  checkPicture(bytes);
  try {
    if (kind === 'PNG') return decodePng(bytes);
    return upright(jpeg.decode(bytes, { useTArray: true, ...JPEG_LIMITS }), imageMeta(bytes).orientation);
  } catch {
    throw fault({ code: 'picture-damaged' });
  }
}
