export interface Spread {
  median: number;
  p95: number;
  worst: number;
  total: number;
}

export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const before = performance.now();
  const value = work();
  return { value, ms: performance.now() - before };
}

export function spreadOf(samples: readonly number[]): Spread {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
  return { median: at(0.5), p95: at(0.95), worst: at(1), total: sorted.reduce((sum, ms) => sum + ms, 0) };
}

export const formatMs = (ms: number): string => `${Number(ms.toPrecision(3))} ms`;

export const report = (label: string, figure: string): void => console.log(`${label}: ${figure}`);
