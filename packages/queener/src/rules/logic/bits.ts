/** Sets of up to 20 small numbers, kept as the bits of an integer. */

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const hasOneBit = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}
