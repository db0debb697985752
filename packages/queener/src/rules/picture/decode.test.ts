import { expect, test } from 'vitest';
import { worded } from '../../testing/refusals.ts';
import { parseBoard } from '../board.ts';
import { asJpeg, asPng, drawBoard } from '../testing/pictures.ts';
import { decodePicture } from './decode.ts';
import { readPicture } from './read.ts';

const PICTURE = drawBoard(parseBoard('AABB-ACBB-CCDD-CCCD'));
const PNG = asPng(PICTURE);
const JPEG = asJpeg(PICTURE, 80);

function withBytes(file, at, ...bytes) {
  const changed = Buffer.from(file);
  changed.set(bytes, at);
  return changed;
}

test('a phone’s notes after the end of a PNG are passed over', () => {
  expect(
    Buffer.from(PICTURE.data).equals(decodePicture(Buffer.concat([PNG, Buffer.from('notes')])).data),
  ).toBe(true);
});

test.each([
  [3, 'ABBB-AABB-CCBD-CCDD'],
  [6, 'AABB-AAAB-ACDD-CCDD'],
  [8, 'AABB-AABC-DCCC-DDCC'],
])('a JPEG with orientation %i is read as it is shown', (orientation, shown) => {
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a00000008000101120003000000010${orientation.toString().padStart(3, '0')}000000000000`,
    'hex',
  );
  const turned = Buffer.concat([JPEG.subarray(0, 2), exif, JPEG.subarray(2)]);
  expect(readPicture(decodePicture(turned)).board).toEqual(parseBoard(shown));
});

const FRAME = JPEG.indexOf(Buffer.of(0xff, 0xc0));

test.each([
  [
    'a PNG whose header alone is too large',
    withBytes(PNG, 16, 0, 0, 32, 0, 0, 0, 32, 0),
    'over 40 megapixels',
  ],
  ['a JPEG whose header alone is too large', withBytes(JPEG, FRAME + 5, 32, 0, 32, 0), 'over 40 megapixels'],
  ['a huge file', Buffer.concat([PNG, Buffer.alloc(20_000_000)]), 'over 20 MB'],
  ['half a PNG', PNG.subarray(0, PNG.length / 2), 'cut short'],
  ['half a JPEG', JPEG.subarray(0, JPEG.length / 2), 'cut short'],
  ['a signature alone', PNG.subarray(0, 8), 'cut short'],
  ['another format', Buffer.from('RIFF0000WEBPVP8 '), 'format is WebP'],
])('%s is refused', (_, file, cause) => {
  expect(worded(() => decodePicture(file))).toThrow(cause);
});
