import { listOf } from '@parlour/play';

/** Amounts by the name of the good. A good that is left out counts as none. */
export type Goods = Readonly<Record<string, number>>;

export const NOTHING: Goods = {};

export const amountOf = (goods: Goods, good: string): number => goods[good] ?? 0;

export function plus(goods: Goods, more: Goods, times = 1): Goods {
  const sum = { ...goods };
  for (const good in more) sum[good] = amountOf(goods, good) + more[good] * times;
  return sum;
}

export const minus = (goods: Goods, less: Goods): Goods => plus(goods, less, -1);

/** The first good of which `held` has less than `needed`. */
export function lacking(held: Goods, needed: Goods): string | undefined {
  for (const good in needed) if (amountOf(held, good) < needed[good]) return good;
  return undefined;
}

const SINGULARS = new Map([
  ['logs', 'log'],
  ['planks', 'plank'],
]);

/** "3 fish and 1 plank", or "nothing". */
export function describeGoods(goods: Goods): string {
  const amounts = Object.entries(goods)
    .filter(([, amount]) => amount > 0)
    .map(([good, amount]) => `${amount} ${(amount === 1 && SINGULARS.get(good)) || good}`);
  return listOf(amounts) || 'nothing';
}
