/** Fewer than this tell nothing of a trend. */
const FEWEST_FOR_TREND = 4;

export const medianOf = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];

/** The later half of the recent results against the earlier half, by their medians. Lower is better. */
export function trendOf(recent: number[]): number | undefined {
  const half = recent.length >> 1;
  return recent.length < FEWEST_FOR_TREND
    ? undefined
    : medianOf(recent.slice(-half)) - medianOf(recent.slice(0, half));
}
