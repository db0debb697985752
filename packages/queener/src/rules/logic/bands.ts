// Counting regions' queens against those of a band: a run of rows or of columns, less any that are finished.
import { area, countOut, roomIn } from './blocks.ts';
import type { Finding } from './findings.ts';
import type { Position } from './position.ts';
import { bitsOf, COLUMN, lowestBit, REGION, ROW, type Units } from './units.ts';

/** Tries each band, the narrowest first. */
function overBands(
  position: Position,
  widest: number,
  find: (band: Units) => Finding | null,
): Finding | null {
  const lines = [bitsOf(position.waiting[ROW]), bitsOf(position.waiting[COLUMN])];
  for (let width = 1; width <= widest; width++) {
    for (const family of [ROW, COLUMN] as const) {
      const own = lines[family];
      for (let first = 0; first + width <= own.length && width < own.length; first++) {
        const mask = position.waiting[family] & ((2 << own[first + width - 1]) - (1 << own[first]));
        const found = find({ family, mask });
        if (found) return found;
      }
    }
  }
  return null;
}

/** Regions that lie wholly in a band and take all its queens, or a band that takes all the queens of its regions. */
export const findBand = (position: Position, widest: number = position.size): Finding | null =>
  overBands(position, widest, (band) => {
    let [inside, met, needInside, needMet] = [0, 0, 0, 0];
    for (let rest = position.waiting[REGION]; rest; rest &= rest - 1) {
      const reach = position.reach(REGION, lowestBit(rest), band.family);
      if ((reach & band.mask) === 0) continue;
      const need = position.need(REGION, lowestBit(rest));
      met |= rest & -rest;
      needMet += need;
      if (reach & ~band.mask) continue;
      inside |= rest & -rest;
      needInside += need;
    }
    const room = position.needOf(band);
    if (needInside === room && needMet === room) return null;
    if (needInside >= room) return countOut(position, { family: REGION, mask: inside }, band);
    return needMet <= room ? countOut(position, band, { family: REGION, mask: met }) : null;
  });

/** How many of its queens a region could hold in these lines. */
function roomOf(position: Position, region: number, { family, mask }: Units): number {
  const { size } = position;
  const need = position.need(REGION, region);
  const reach = position.reach(REGION, region, family);
  if ((reach & mask) === 0) return 0;
  if ((reach & ~mask) === 0) return need;
  for (let row = 0; row < size; row++) {
    const columns = family === COLUMN ? mask : -((mask >> row) & 1);
    area[row] = columns && position.overlap(ROW, row, region) & columns;
  }
  area[size] = 0;
  return roomIn(size, need);
}

/** The same, where regions cross the band's edge and blocks bound what can be on one side of it. */
export const findCount = (position: Position): Finding | null =>
  overBands(position, position.size, (band) => {
    const beyond = { family: band.family, mask: ~band.mask };
    let [bound, least, able, most] = [0, 0, 0, 0];
    for (let rest = position.waiting[REGION]; rest; rest &= rest - 1) {
      const region = lowestBit(rest);
      const need = position.need(REGION, region);
      const inside = roomOf(position, region, band);
      if (inside === 0) continue;
      const outside = roomOf(position, region, beyond);
      if (outside < need) bound |= 1 << region;
      if (inside === need) able |= 1 << region;
      least += need - outside;
      most += inside;
    }
    // A block that lies over two regions may make up for one queen.
    const room = position.needOf(band);
    return (
      (bound !== 0 && least >= room - 1 ? countOut(position, { family: REGION, mask: bound }, band) : null) ??
      (most <= room + 1 ? countOut(position, band, { family: REGION, mask: able }) : null)
    );
  });
