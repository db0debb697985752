import type { ReactElement } from 'react';

interface BarChartProps {
  title: string;
  bars: { label: string; value: number }[];
}

/** A small column chart. It is a plain list of labels and figures to a screen reader. */
export function BarChart({ title, bars }: BarChartProps): ReactElement {
  const tallest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure className="min-w-0">
      <figcaption className="caption">{title}</figcaption>
      <ol className="mt-1 flex gap-0.5 text-center text-xs">
        {bars.map(({ label, value }) => (
          <li key={label} className="flex h-22 min-w-0 flex-1 flex-col-reverse">
            <span className="text-[0.65rem] whitespace-nowrap text-muted">{label}</span>{' '}
            <span
              className="rounded-t border-b border-edge bg-accent forced-color-adjust-none"
              style={{ height: `${(value / tallest) * 3.25}rem` }}
            />
            <span className="font-semibold">{value}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
