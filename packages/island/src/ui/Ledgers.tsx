import { capitalised, clockTime } from '@parlour/play';
import { Cursor } from '@parlour/play/ecs';
import { useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Budget, GameClock, Messages, Scenario, Stock } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { peopleIn } from '../ecs/stores.ts';
import { secondsAt } from '../rules/index.ts';
import { artOf, labelOf, nameOf } from './describe.ts';
import { inspect, signed, trendWord } from './reports.ts';
import { Sprite } from './Sprite.tsx';
import { useWatched } from './useWatched.ts';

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
  const { totals, trend } = useWatched(Stock);
  const { tax, upkeep } = useWatched(Budget);
  return (
    <ul className="island-stock">
      {Object.entries(totals).map(([good, amount]) => (
        <li key={good}>
          <Sprite name={good} />
          {capitalised(good)} <b>{amount}</b>{' '}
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

function Inspector(): ReactElement {
  const world = useWorld();
  const cell = useWatched(Cursor).index;
  const site = useWatched(Layout).siteAt[cell];
  useWatched(GameClock);
  if (!site)
    return (
      <p className="text-muted">{labelOf(world, cell)}. Move to a building to see what it holds and needs.</p>
    );
  return (
    <>
      <h3 className="flex items-center gap-2 font-display text-base">
        <Sprite name={artOf(site.kind, peopleIn(site.entity))} className="size-9" />
        {nameOf(site)}
      </h3>
      {inspect(world, site).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
    </>
  );
}

function MessageList(): ReactElement {
  const content = useWatched(Scenario);
  const latest = useWatched(Messages).log.slice(-MESSAGES_SHOWN).toReversed();
  if (latest.length === 0) return <p className="text-muted">None yet.</p>;
  return (
    <ol className="island-log">
      {latest.map(({ id, tick, text }) => (
        <li key={id}>
          <span className="text-muted tabular-nums">{clockTime(secondsAt(content, tick))}</span> {text}
        </li>
      ))}
    </ol>
  );
}

/** Stock, inspector and messages. They stand outside the GameArea, where a screen reader can browse them. */
export function Ledgers(): ReactElement {
  return (
    <div className="island-ledgers">
      <Panel title="Stock">
        <StockList />
      </Panel>
      <Panel title="Inspector">
        <Inspector />
      </Panel>
      <Panel title="Messages">
        <MessageList />
      </Panel>
    </div>
  );
}
