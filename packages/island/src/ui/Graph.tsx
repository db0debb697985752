import type { ReactElement } from 'react';
import type { Sample } from '../ecs/review.ts';
import type { Content } from '../rules/index.ts';
import { timeAt } from './words.ts';

/** Lines differ in their dashes as well as their colour. */
const DASHES = ['', '6 3', '1 4', '10 3 1 3', '3 3'];
const TABLE_ROWS = 16;

interface GraphProps {
  title: string;
  content: Content;
  samples: Sample[];
  lines: { name: string; read(sample: Sample): number }[];
}

const strokeOf = (line: number) => ({
  'data-line': line % DASHES.length,
  strokeDasharray: DASHES[line % DASHES.length],
});

/** Figures over time, as a picture and as a table. */
export function Graph({ title, content, samples, lines }: GraphProps): ReactElement {
  const values = lines.flatMap(({ read }) => samples.map(read));
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const [first, last] = [samples[0].tick, samples[samples.length - 1].tick];
  const yOf = (value: number): number => (100 * (high - value)) / (high - low);
  const every = Math.ceil(samples.length / TABLE_ROWS);
  return (
    <section className="island-graph" aria-label={title}>
      <h3>{title}</h3>
      <div aria-hidden="true">
        <span>{high}</span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={`M0 ${yOf(0)}H100`} />
          {lines.map(({ name, read }, line) => (
            <polyline
              key={name}
              points={samples
                .map((sample) => `${(100 * (sample.tick - first)) / (last - first)},${yOf(read(sample))}`)
                .join(' ')}
              {...strokeOf(line)}
            />
          ))}
        </svg>
        <span>{low}</span>
        <p>
          <span>{timeAt(content, first)}</span>
          <span>{timeAt(content, last)}</span>
        </p>
      </div>
      {lines.length > 1 && (
        <ul aria-hidden="true">
          {lines.map(({ name }, line) => (
            <li key={name}>
              <svg viewBox="0 0 24 4">
                <polyline points="0,2 24,2" {...strokeOf(line)} />
              </svg>
              {name}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>{`${title} as a table`}</summary>
        <Table
          heads={['Time', ...lines.map(({ name }) => name)]}
          rows={samples
            .filter((_, at) => at % every === 0 || at === samples.length - 1)
            .map((sample) => [timeAt(content, sample.tick), ...lines.map(({ read }) => read(sample))])}
        />
      </details>
    </section>
  );
}

/** The first of each row is its heading. */
export function Table({ heads, rows }: { heads: string[]; rows: (string | number)[][] }): ReactElement {
  return (
    <table className="island-table">
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
