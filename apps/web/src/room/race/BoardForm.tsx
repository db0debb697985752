import { capitalised } from '@parlour/play';
import { Button, freshSeed, useWorker, type Job, type Level, type Racing } from '@parlour/ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useRoomTask } from '../useRoomTask.ts';
import { ownBoard } from './boards.ts';

export type Source = 'generated' | 'level' | 'own';

interface Terms {
  board: string;
  swaps?: number;
  title: string;
}

interface BoardFormProps {
  racing: Racing;
  source: Source;
  onChosen(terms: Terms): Promise<unknown>;
  children: ReactNode;
}

const LABEL = 'grid min-w-0 flex-1 gap-1 text-sm font-semibold';

/** Asks which board, and has the game's own code make it. */
export function BoardForm({ racing, source, onChosen, children }: BoardFormProps): ReactElement {
  const { game } = racing;
  const { endless } = game;
  const worker = useWorker<unknown>(game.spawnSolver);
  const { run, fail, alert } = useRoomTask();
  const [levels, setLevels] = useState<readonly Level<unknown, unknown>[]>([]);
  const [size, setSize] = useState(endless?.initial.size ?? 0);
  useEffect(() => {
    Promise.resolve(typeof game.levels === 'function' ? game.levels() : game.levels).then(
      (list = []) => setLevels(list),
      () => {},
    );
  }, [game]);

  function jobFor(fields: FormData): Job<unknown, unknown> {
    if (source === 'own') return ownBoard(racing, String(fields.get('board')));
    if (source === 'level') return levels[Number(fields.get('level'))].open;
    const difficulty = String(fields.get('difficulty'));
    return (solver) => endless?.generate({ size, difficulty, seed: freshSeed() }, solver);
  }

  function start(setup: unknown): void {
    const { board = '', swaps } = game.share?.(setup) ?? {};
    const title = source === 'level' ? game.saves.nameOf(setup) : game.words.detail(setup);
    run(() => onChosen({ board, title, ...(swaps && { swaps: Number(swaps) }) }));
  }

  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void worker.run('Setting out the puzzle', jobFor(new FormData(event.currentTarget)), start, fail);
      }}
    >
      {source === 'generated' && endless && (
        <div className="flex gap-2">
          <label className={LABEL}>
            {endless.sizeLabel}
            <select className="field" value={size} onChange={({ target }) => setSize(Number(target.value))}>
              {endless.sizes.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
          <label className={LABEL}>
            Difficulty
            <select name="difficulty" className="field" defaultValue={endless.initial.difficulty}>
              {endless.difficultiesFor(size).map((each) => (
                <option key={each} value={each}>
                  {capitalised(each)}
                </option>
              ))}
            </select>
          </label>
        </div>
      )}
      {source === 'level' && (
        <label className={LABEL}>
          Level
          <select name="level" required className="field">
            {levels.map(({ id, name, detail }, at) => (
              <option key={id} value={at}>{`${at + 1}. ${name} (${detail})`}</option>
            ))}
          </select>
        </label>
      )}
      {source === 'own' && (
        <label className={LABEL}>
          The board’s text, or a link to it
          <textarea name="board" rows={3} spellCheck={false} className="field font-mono" />
        </label>
      )}
      {children}
      {alert}
      {worker.progress}
      <Button type="submit" look="primary">
        Start the race
      </Button>
    </form>
  );
}
