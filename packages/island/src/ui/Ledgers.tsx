import { capitalised } from '@parlour/play';
import { useTrait, useWorld } from 'koota/react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Budget, Messages, Scenario, Stock } from '../ecs/index.ts';
import { Inspector } from './Inspector.tsx';
import { Sprite } from './Sprite.tsx';
import { signed, timeAt, trendWord } from './words.ts';

const MESSAGES_SHOWN = 8;

function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="card">
      <h2 className="caption">{title}</h2>
      {children}
    </section>
  );
}

function StockList(): ReactElement {
  const world = useWorld();
  const { totals, trend } = useTrait(world, Stock)!;
  const { tax, upkeep } = useTrait(world, Budget)!;
  return (
    <ul className="island-stock">
      {Object.entries(totals).map(([good, amount]) => (
        <li key={good}>
          <Sprite name={good} />
          <span>{capitalised(good)}</span> <b>{amount}</b>{' '}
          <small data-trend={Math.sign(trend[good])}>{trendWord(trend[good])}</small>
        </li>
      ))}
      <li>
        <Sprite name="gold" />
        Income <b>{signed(tax - upkeep)}</b> <small>a minute</small>
      </li>
    </ul>
  );
}

function MessageList(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const latest = useTrait(world, Messages)!.log.slice(-MESSAGES_SHOWN).toReversed();
  if (latest.length === 0) return <p className="text-muted">None yet.</p>;
  return (
    <ol className="island-log">
      {latest.map(({ id, tick, text }) => (
        <li key={id}>
          <span className="text-muted tabular-nums">{timeAt(content, tick)}</span> {text}
        </li>
      ))}
    </ol>
  );
}

/** Stock, inspector and messages. They stand outside the GameArea, where a screen reader can browse them. */
export const Ledgers = memo(function Ledgers(): ReactElement {
  return (
    <div className="island-ledgers">
      <Panel title="Inspector">
        <Inspector />
      </Panel>
      <Panel title="Stock">
        <StockList />
      </Panel>
      <Panel title="Messages">
        <MessageList />
      </Panel>
    </div>
  );
});
