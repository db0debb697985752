import { listOf } from '@parlour/play';
import {
  Alert,
  announce,
  Button,
  freshSeed,
  PageFrame,
  readingsOf,
  type GameEntry,
  type Paper,
} from '@parlour/ui';
import { isLoopback } from '@parlour/ui/loopback';
import { useEffect, useState, type ReactElement } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { catalogue } from '../catalogue.ts';
import { quoted, readOrder, type Generator } from './order.ts';
import { OrderForm } from './OrderForm.tsx';
import { Sheets } from './Sheets.tsx';
import { usePuzzles } from './usePuzzles.ts';

const games = catalogue.filter((game) => game.paper);

/** A seed may end in a sentence's mark, so in an address they are all escaped. */
function goTo(query: Record<string, string | number>): void {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === '' ? [] : [[name, String(value)]],
  );
  navigate(`?${String(new URLSearchParams(given)).replaceAll('.', '%2E')}`, { replace: true });
}

function Press({ papers }: { papers: Map<GameEntry, Paper> }): ReactElement {
  const [params] = readingsOf(useSearch());
  const [defaultSeed] = useState(freshSeed);
  const asked = params.get('game') || 'queener';
  const known = games.find(({ id }) => id === asked.toLowerCase());
  const entry = known ?? games[0];
  const paper = papers.get(entry) as Paper;
  const generator = paper.game.endless as Generator;
  const { order, problems } = readOrder(params, generator, defaultSeed);
  const names = games.map(({ id }) => id);
  if (!known) problems.unshift(`The game must be ${listOf(names, 'or')}, not ${quoted(asked)}.`);
  const { made, setups, problem = problems.join(' ') } = usePuzzles(paper, order, problems.length === 0);

  // The address keeps the seed, so that a reload gives the same sheets.
  const lacksSeed = !params.get('seed') && !problem;
  useEffect(() => void (lacksSeed && goTo({ game: entry.id, ...order })));

  function change(name: string, value: string): void {
    const next = { game: entry.id, ...order, [name]: name === 'seed' ? value || freshSeed() : value };
    if (name === 'game') return goTo({ ...next, size: '', style: '' });
    goTo(generator.stylesFor?.(Number(next.size)).includes(next.style) ? next : { ...next, style: '' });
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[21rem_minmax(0,1fr)]">
      <div className="grid gap-3 lg:sticky lg:top-4">
        <OrderForm games={games} game={entry.id} generator={generator} order={order} onChange={change} />
        {problem && <Alert>{problem}</Alert>}
        <div className="flex gap-2 *:flex-1">
          <Button
            look="primary"
            aria-disabled={!setups}
            onClick={() => (setups ? print() : announce(problem || 'The puzzles are still being made.'))}
          >
            Print
          </Button>
          <Button onClick={() => change('seed', '')}>Other puzzles</Button>
        </div>
        {isLoopback(location.hostname) && (
          <p className="text-sm text-muted">
            {`A phone cannot open these QR codes, as ${location.hostname} means this device.`}
          </p>
        )}
        {!setups && !problem && (
          <label className="grid text-sm">
            {`Making puzzle ${Math.min(made + 1, order.count)} of ${order.count}…`}
            <progress className="w-full accent-accent" value={made} max={order.count} />
          </label>
        )}
      </div>
      {setups && <Sheets entry={entry} paper={paper} order={order} setups={setups} />}
    </div>
  );
}

export default function PrintPage(): ReactElement {
  const [papers, setPapers] = useState<Map<GameEntry, Paper> | 'failed'>();
  useEffect(() => {
    const loading = games.map(async (game) => [game, (await game.paper?.())?.paper as Paper] as const);
    Promise.all(loading).then(
      (loaded) => setPapers(new Map(loaded)),
      () => setPapers('failed'),
    );
  }, []);
  return (
    <PageFrame title="Print puzzles" className="print-page">
      {papers === 'failed' ? (
        <Alert>The games could not be loaded; reload to try again.</Alert>
      ) : (
        papers && <Press papers={papers} />
      )}
    </PageFrame>
  );
}
