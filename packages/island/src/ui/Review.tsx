import { capitalised } from '@parlour/play';
import { useMemo, type ReactElement } from 'react';
import { bottleneckIn } from '../ecs/bottleneck.ts';
import type { Attempt } from '../ecs/history.ts';
import { flowsIn, reviewOf } from '../ecs/review.ts';
import { amountOf } from '../rules/index.ts';
import { Graph, Table } from './Graph.tsx';
import { describeBottleneck, percent } from './words/review.ts';

/** Where an attempt's time went, so far or in all. */
export function Review({ attempt }: { attempt: Attempt }): ReactElement {
  const review = useMemo(() => reviewOf(attempt), [attempt]);
  const { content, samples, tallies } = review;
  if (samples.length < 2) return <p>Run the clock first, and this will show where the time goes.</p>;
  const flows = [flowsIn(review), flowsIn(review, 60)].flatMap(({ made, used }) => [made, used]);
  const graph = { content, samples };
  return (
    <div className="island-review">
      <p>{describeBottleneck(content, bottleneckIn(review))}</p>
      <section aria-label="Goods a minute">
        <h3>Goods a minute</h3>
        <Table
          heads={['Good', 'Made', 'Used', 'Made, last minute', 'Used, last minute']}
          rows={content.goods.map((good) => [
            capitalised(good),
            ...flows.map((flow) => amountOf(flow, good).toFixed(1)),
          ])}
        />
      </section>
      <section aria-label="Carriers">
        <h3>Carriers</h3>
        <Table
          heads={['Warehouse', 'Time out walking', 'Buildings served']}
          rows={tallies
            .filter(({ kind }) => kind.carriers)
            .map(({ name, busy, ticks }) => [
              name,
              percent(busy / ticks),
              tallies.filter((other) => other.depot === name && other.name !== name).length,
            ])}
        />
      </section>
      <Graph title="People" {...graph} lines={[{ name: 'People', read: ({ people }) => people }]} />
      <Graph title="Gold" {...graph} lines={[{ name: 'Gold', read: ({ gold }) => gold }]} />
      <Graph
        title="Goods in warehouses"
        {...graph}
        lines={content.goods.map((good) => ({
          name: capitalised(good),
          read: ({ stock }) => amountOf(stock, good),
        }))}
      />
    </div>
  );
}
