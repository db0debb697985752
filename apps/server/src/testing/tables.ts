const KINDS = [...'DEOQRST'];

const PAIRS = KINDS.flatMap((one) => KINDS.filter((other) => other !== one).map((other) => [one, other]));

/** A different valid table for each `serial`: blocks like `RE-ER-RE` side by side, each cleared by one swap. */
export function tableNumber(
  serial: number,
  blocks = 2,
): { board: string; swaps: number; solution: number[][] } {
  const pairs = Array.from(
    { length: blocks },
    (_, block) => PAIRS[Math.floor(serial / PAIRS.length ** block) % PAIRS.length],
  );
  const outer = pairs.map(([one, other]) => one + other).join('');
  const middle = pairs.map(([one, other]) => other + one).join('');
  return {
    board: `${outer}-${middle}-${outer}`,
    swaps: blocks,
    solution: pairs.map((_, block) => [1, 2 * block, 1, 2 * block + 1]),
  };
}
