import { t } from '@lingui/core/macro';
import {
  checkInputSize,
  InputError,
  openLink,
  queryOf,
  readingsOf,
  termsOf,
  type Make,
  type Terms,
} from '@parlour/play';
import {
  Button,
  freshSeed,
  KindFields,
  useLoaded,
  useStore,
  useWorker,
  type Job,
  type View,
} from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';
import { useRoomTask } from '../requests.ts';
import { choose, lastChoices } from './choices.tsx';

interface BoardFormProps {
  view: View;

  onChosen(puzzle: Terms & { title: string }): Promise<unknown>;
  children: ReactNode;
}

type Solver = Required<Make<unknown>>;

/** Reads the host's own board, from its text or from a link to it. */
const ownBoard =
  (text: string): Job<Solver, unknown> =>
  (solver) => {
    checkInputSize(text.length);
    if (text.trim() === '') throw new InputError({ code: 'nothing-pasted' });
    const query = /\?\S*/.exec(text)?.[0] ?? '';
    const [params] = readingsOf(query);
    if (params.has('daily')) throw new InputError({ code: 'daily-pasted' });
    if (params.has('board')) return openLink(query, (reading) => solver.read(String(reading)));
    return solver.read(queryOf({ board: text }));
  };

const loadLevels = async ({ puzzle }: View): Promise<readonly unknown[]> => (await puzzle.levels?.()) ?? [];

/** Asks which board, and has the game's own code make it. */
export function BoardForm({ view, onChosen, children }: BoardFormProps): ReactElement {
  const { puzzle, options, saves, words } = view;
  const worker = useWorker(view.solver as Solver, words.explain);
  const { run, fail, alert } = useRoomTask(words.explain);
  const { value: levels = [] } = useLoaded(view, loadLevels);
  const { source, ...last } = useStore(lastChoices);
  const kind = last.kinds[saves.game] ?? options?.usual;
  const level = Math.min(last.levels[saves.game] ?? 0, levels.length - 1);
  const isReady = source !== 'level' || level >= 0;

  function jobFor(fields: FormData): Job<Solver, unknown> {
    if (source === 'level') return () => levels[level];
    if (source === 'own' || !kind) return ownBoard(String(fields.get('board') ?? ''));
    return (solver) => solver.generate({ ...kind, seed: freshSeed() });
  }

  function start(setup: unknown): void {
    const title = source === 'level' ? saves.nameOf(setup) : words.detail(setup);
    run(() => onChosen({ ...termsOf(puzzle, setup), title }));
  }

  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady)
          void worker.run(t`Setting out the puzzle`, jobFor(new FormData(event.currentTarget)), start, fail);
      }}
    >
      {source === 'generated' && kind && (
        <div className="flex gap-2">
          <KindFields
            view={view}
            kind={kind}
            onChange={(chosen) => choose({ kinds: { ...last.kinds, [saves.game]: chosen } })}
          />
        </div>
      )}
      {source === 'level' && (
        <label className="caption grid min-w-0 gap-1">
          {t`Level`}
          <select
            className="field"
            value={level}
            onChange={({ target }) =>
              choose({ levels: { ...last.levels, [saves.game]: Number(target.value) } })
            }
          >
            {levels.map((setup, at) => (
              <option
                key={at}
                value={at}
              >{`${at + 1}. ${saves.nameOf(setup)} (${(words.level ?? words.detail)(setup)})`}</option>
            ))}
          </select>
        </label>
      )}
      {source === 'own' && (
        <label className="caption grid min-w-0 gap-1">
          {t`The board’s text, or a link to it`}
          <textarea name="board" rows={3} spellCheck={false} className="field font-mono" />
        </label>
      )}
      {children}
      {alert}
      {worker.progress}
      <Button type="submit" look="primary" disabled={!isReady}>
        {t`Start the race`}
      </Button>
    </form>
  );
}
