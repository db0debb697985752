import { fault } from '../../rules/faults.ts';
import { checkPicture } from '../../rules/picture/file.ts';
import type { Pixels } from '../../rules/picture/pixels.ts';
import { readPicture } from '../../rules/picture/read.ts';
import { brought, type Brought } from '../../rules/reader/bring.ts';

/** An iPhone refuses a larger canvas. */
const MAX_CANVAS_PIXELS = 16_000_000;

async function pixelsOf(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw fault({ code: 'picture-unopened' });
  });
  const scale = Math.min(1, Math.sqrt(MAX_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to draw the picture on.');
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

export async function bringPicture(file: Blob): Promise<Brought> {
  checkPicture(new Uint8Array(await file.arrayBuffer()));
  const { doubts, ...reading } = readPicture(await pixelsOf(file));
  return brought({ ...reading, areStarsGuessed: Boolean(reading.board.stars) }, doubts);
}
