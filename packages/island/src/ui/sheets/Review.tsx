import { i18n } from '@parlour/play/language';
import { t } from '@lingui/core/macro';
import { capitalised } from '@parlour/play/words';
import { useMemo, type ReactElement } from 'react';
import type { Attempt } from '../../ecs/history.ts';
import { flowsIn, reviewOf, type Sample } from '../../ecs/review.ts';
import type { Content } from '../../rules/content.ts';
import { amountOf } from '../../rules/needs.ts';
import { called, named } from '../../words/names.ts';
import { timeAt } from '../words/game.ts';
import { Remedy } from './Remedy.tsx';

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
function Graph({ title, content, samples, lines }: GraphProps): ReactElement {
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
        <summary>{t`${title} as a table`}</summary>
        <Table
          heads={[t`Time`, ...lines.map(({ name }) => name)]}
          rows={samples
            .filter((_, at) => at % every === 0 || at === samples.length - 1)
            .map((sample) => [timeAt(content, sample.tick), ...lines.map(({ read }) => read(sample))])}
        />
      </details>
    </section>
  );
}

/** The first of each row is its heading. */
function Table({ heads, rows }: { heads: string[]; rows: (string | number)[][] }): ReactElement {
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

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Where an attempt's time went, so far or in all. */
export function Review({ attempt }: { attempt: Attempt }): ReactElement {
  const review = useMemo(() => reviewOf(attempt), [attempt]);
  const { content, samples, tallies } = review;
  if (samples.length < 2) return <p>{t`Run the clock first, and this will show where the time goes.`}</p>;
  const flows = [flowsIn(review), flowsIn(review, 60)].flatMap(({ made, used }) => [made, used]);
  const graph = { content, samples };
  return (
    <div className="island-review">
      <Remedy attempt={attempt} />
      <section aria-label={t`Goods a minute`}>
        <h3>{t`Goods a minute`}</h3>
        <Table
          heads={[t`Good`, t`Made`, t`Used`, t`Made, last minute`, t`Used, last minute`]}
          rows={content.goods.map((good) => [
            capitalised(named(good)),
            ...flows.map((flow) =>
              i18n.number(amountOf(flow, good), {
                minimumFractionDigits: 1,
                maximumFractionDigits: 1,
                useGrouping: false,
              }),
            ),
          ])}
        />
      </section>
      <section aria-label={t`Carriers`}>
        <h3>{t`Carriers`}</h3>
        <Table
          heads={[t`Warehouse`, t`Time out walking`, t`Buildings served`]}
          rows={tallies.map(({ name, busy, ticks, served }) => [called(name), percent(busy / ticks), served])}
        />
      </section>
      <Graph title={t`People`} {...graph} lines={[{ name: t`People`, read: ({ people }) => people }]} />
      <Graph title={t`Gold`} {...graph} lines={[{ name: t`Gold`, read: ({ gold }) => gold }]} />
      <Graph
        title={t`Goods in warehouses`}
        {...graph}
        lines={content.goods.map((good) => ({
          name: capitalised(named(good)),
          read: ({ stock }) => amountOf(stock, good),
        }))}
      />
    </div>
  );
}
