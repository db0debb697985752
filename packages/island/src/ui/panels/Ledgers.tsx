import { t } from '@lingui/core/macro';
import { Cursor } from '@parlour/play/ecs';
import { capitalised, FULL_STOP } from '@parlour/play/words';
import { Stat } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import { Layout } from '../../ecs/layout.ts';
import { Messages } from '../../ecs/messages.ts';
import { outlookOf, walkFrom } from '../../ecs/outlook.ts';
import {
  Accounts,
  Budget,
  Crew,
  GameClock,
  Housing,
  Plans,
  Scenario,
  Settlement,
  Snag,
  Stock,
  Storage,
  Treasury,
} from '../../ecs/traits.ts';
import { NOTHING } from '../../rules/needs.ts';
import { pointOf, terrainAt } from '../../rules/terrain.ts';
import { called, named } from '../../words/names.ts';
import { artOf } from '../scene/Premises.tsx';
import { Sprite } from '../scene/Sprite.tsx';
import { describeCell, describeInspection } from '../words/cells.ts';
import { describeNews, signed, timeAt, trendWord } from '../words/game.ts';

export function Figures(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const { gold } = useTrait(world, Treasury)!;
  const { population, goal, status } = useTrait(world, Settlement)!;
  const { tick } = useTrait(world, GameClock)!;
  const { debtTicks } = useTrait(world, Accounts)!;
  return (
    <>
      <Stat label={t`Gold`}>{gold}</Stat>
      <Stat label={t`Time`}>{timeAt(content, tick)}</Stat>
      <Stat label={t`Population`}>{population}</Stat>
      <Stat label={t`Goal`}>{goal}</Stat>
      {gold < 0 && status === 'ongoing' && (
        <p className="island-debt">{t`Bankrupt in ${timeAt(content, content.clock.graceTicks - debtTicks)}`}</p>
      )}
    </>
  );
}

/** What the cursor's building holds and needs. */
function Inspector(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const layout = useTrait(world, Layout)!;
  const { queue } = useTrait(world, Plans)!;
  const cell = useTrait(world, Cursor)!.index;
  const site = layout.siteAt[cell];
  const reading = {
    people: useTrait(site?.entity, Housing)?.people ?? 0,
    held: useTrait(site?.entity, Storage)?.goods ?? NOTHING,
    snag: useTrait(site?.entity, Snag),
    out: useTrait(site?.entity, Crew)?.out ?? 0,
    walk: useMemo(() => site && walkFrom(outlookOf(content, layout), site.cell), [content, layout, site]),
  };
  if (!site) {
    const { x, y } = pointOf(content.island, cell);
    const turn = queue.findIndex((plan) => plan.x === x && plan.y === y) + 1;
    const contents = { terrain: terrainAt(content.island, x, y), planned: queue[turn - 1]?.kind, turn };
    const tip =
      turn > 0
        ? t`Pick it up to move it, or drop it.`
        : t`Move to a building to see what it holds and needs.`;
    return <p className="text-muted">{`${describeCell({ x, y }, contents)}${FULL_STOP} ${tip}`}</p>;
  }
  return (
    <div className="island-inspection">
      <h3>
        <Sprite name={artOf(site.kind, reading.people)} />
        <span>{called(site.name)}</span>
      </h3>
      {describeInspection(site, reading).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
    </div>
  );
}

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
          <span>{capitalised(named(good))}</span> <b>{amount}</b>{' '}
          <small data-trend={Math.sign(trend[good])}>{trendWord(trend[good])}</small>
        </li>
      ))}
      <li>
        <Sprite name="gold" />
        {t`Income`} <b>{signed(tax - upkeep)}</b> <small>{t`a minute`}</small>
      </li>
    </ul>
  );
}

function MessageList(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const latest = useTrait(world, Messages)!.log.slice(-MESSAGES_SHOWN).toReversed();
  if (latest.length === 0) return <p className="text-muted">{t`None yet.`}</p>;
  return (
    <ol className="island-log">
      {latest.map(({ id, tick, news }) => (
        <li key={id}>
          <span className="text-muted tabular-nums">{timeAt(content, tick)}</span>{' '}
          {describeNews(content, news)}
        </li>
      ))}
    </ol>
  );
}

/** Stock, inspector and messages. They stand outside the GameArea, where a screen reader can browse them. */
export const Ledgers = memo(function Ledgers(): ReactElement {
  return (
    <div className="island-ledgers">
      <Panel title={t`Inspector`}>
        <Inspector />
      </Panel>
      <Panel title={t`Stock`}>
        <StockList />
      </Panel>
      <Panel title={t`Messages`}>
        <MessageList />
      </Panel>
    </div>
  );
});
