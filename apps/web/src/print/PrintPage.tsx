import { t } from '@lingui/core/macro';
import type { Options } from '@parlour/play';
import { isolated, nameOption, wording } from '@parlour/play/words';
import { readingsOf } from '@parlour/play';
import {
  Alert,
  Button,
  freshSeed,
  isLoopback,
  loadGame,
  PageFrame,
  useLoaded,
  type GameEntry,
  type Paper,
  type View,
} from '@parlour/ui';

import { useEffect, useState, type ReactElement } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { catalogue, USUAL_GAME } from '../catalogue.ts';
import { readOrder, type Order } from './order.ts';
import { OrderForm } from './OrderForm.tsx';
import { PrintButton } from './PrintButton.tsx';
import { Sheets } from './Sheets.tsx';
import { usePuzzles } from './usePuzzles.ts';

const games = catalogue.filter((game) => game.offers.includes('print'));

type Printable = { view: View; paper: Paper };

const loadAll = (entries: GameEntry[]): Promise<Printable[]> =>
  Promise.all(
    entries.map(async (entry) => {
      const { view } = await loadGame(entry);
      return { view, paper: (await view.paper?.())?.paper as Paper };
    }),
  );

/** A seed may end in a sentence's mark, so in an address they are all escaped. */
function goTo(query: Record<string, string | number | undefined>): void {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  navigate(`?${String(new URLSearchParams(given)).replaceAll('.', '%2E')}`, { replace: true });
}

function Press({ printables }: { printables: Printable[] }): ReactElement {
  const [params] = readingsOf(useSearch());
  const [defaultSeed] = useState(freshSeed);
  const known = games.map(({ id }) => id);
  const given = params.get('game') || USUAL_GAME;
  const at = known.indexOf(given.toLowerCase());
  const { view, paper } = printables[Math.max(0, at)];
  const { game, title } = view.saves;
  const { order, problems } = readOrder(params, view.options as Options, defaultSeed);
  if (at < 0) problems.unshift(wording({})({ code: 'bad-game', given, known }));
  const {
    made,
    puzzles,
    problem = problems.join(' '),
  } = usePuzzles({ view, paper }, order, problems.length === 0);

  useEffect(() => puzzles?.forEach(({ setup }) => view.saves.knowledge(setup)?.noteShown()), [view, puzzles]);

  // The address keeps the seed, so that a reload gives the same sheets.
  const lacksSeed = !params.get('seed') && !problem;
  useEffect(() => void (lacksSeed && goTo({ game, ...order })));

  const about = [
    title,
    nameOption(order.difficulty),
    order.style && nameOption(order.style),
    t`seed ${isolated(order.seed)}`,
  ]
    .filter(Boolean)
    .join(' · ');

  const change = (next: Partial<Record<keyof Order, string | number>>): void =>
    goTo({ game, ...order, ...next, seed: (next.seed ?? order.seed) || freshSeed() });

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[21rem_minmax(0,1fr)]">
      <div className="grid gap-3 lg:sticky lg:top-4">
        <OrderForm
          games={games}
          view={view}
          order={order}
          onGame={(other) => goTo({ game: other, ...order, size: '', style: '', stars: '' })}
          onChange={change}
        />
        <div className="flex gap-2 *:flex-1">
          <PrintButton isReady={puzzles !== undefined} problem={problem} />
          <Button onClick={() => change({ seed: '' })}>{t`Other puzzles`}</Button>
        </div>
        {/* Below the buttons, which must not move between a press that leaves a field and its release. */}
        {problem && <Alert>{problem}</Alert>}
        <p className="text-sm text-muted">{t`The sheets show the answers, so your own wins on these puzzles count as helped.`}</p>
        {isLoopback(location.hostname) && (
          <p className="text-sm text-muted">
            {t`A phone cannot open these QR codes, as ${location.hostname} means this device.`}
          </p>
        )}
        {!puzzles && !problem && (
          <label className="grid text-sm">
            {t`Making puzzle ${Math.min(made + 1, order.count)} of ${order.count}…`}
            <progress className="w-full accent-accent" value={made} max={order.count} />
          </label>
        )}
      </div>
      {puzzles && <Sheets title={title} about={about} puzzles={puzzles} per={order.per} size={order.paper} />}
    </div>
  );
}

export default function PrintPage(): ReactElement {
  const { value: printables, hasFailed } = useLoaded(games, loadAll);
  return (
    <PageFrame title={t`Print puzzles`} className="print-page">
      {hasFailed ? (
        <Alert>{t`The games could not be loaded; reload to try again.`}</Alert>
      ) : (
        printables && <Press printables={printables} />
      )}
    </PageFrame>
  );
}
