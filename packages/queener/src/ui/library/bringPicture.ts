import { formatBoard } from '../../rules/board.ts';
import { fault } from '../../rules/faults.ts';
import { checkPicture } from '../../rules/picture/file.ts';
import type { Pixels } from '../../rules/picture/pixels.ts';
import { readPicture } from '../../rules/picture/read.ts';
import type { Brought } from '../../rules/reader/bring.ts';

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
  const { board: found, doubts, queens, crosses } = readPicture(await pixelsOf(file));
  const board = formatBoard(found);
  const needsEditor = doubts.length > 0;
  const lists = Object.entries({ doubt: doubts, queens, crosses }).filter(([, cells]) => cells.length > 0);
  const editor = [`board=${board}`, ...lists.map(([name, cells]) => `${name}=${cells.join()}`)].join('&');
  return { board, queens, crosses, queries: lists.length > 0 ? { editor } : {}, needsEditor };
}
