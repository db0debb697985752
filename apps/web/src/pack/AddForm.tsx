import { t } from '@lingui/core/macro';
import {
  checkInputSize,
  dailyRequest,
  inputError,
  openLink,
  queryOf,
  seedAt,
  starsAsked,
  termsOf,
  type Options,
} from '@parlour/play';
import { checkRoom, MOST_PUZZLES, numbered, type PackPuzzle } from '@parlour/play/pack';
import { levelId } from '@parlour/play/storage';
import { formatDay } from '@parlour/play/words';
import {
  Alert,
  Button,
  checkDay,
  Choice,
  freshSeed,
  KindFields,
  Select,
  useLoaded,
  useTask,
  useToday,
  type View,
  starredTitle,
} from '@parlour/ui';
import { LevelPicture, useWorkshop, type Workshop } from '@parlour/ui/packs';
import { useState, type ReactElement } from 'react';
import { USUAL_GAME } from '../catalogue.ts';

type Source = 'levels' | 'daily' | 'generated' | 'pasted';

type Job = () => PackPuzzle | Promise<PackPuzzle>;

const SOURCES: { value: Source; label: string }[] = [
  { value: 'levels', label: t`Levels` },
  { value: 'daily', label: t`A daily` },
  { value: 'generated', label: t`Generated` },
  { value: 'pasted', label: t`Paste` },
];

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 20, 30, 50, MOST_PUZZLES];

interface AddFormProps {
  /** What the pack has already. */
  held: PackPuzzle[];
  onAdd(puzzles: PackPuzzle[]): void;
}

const loadLevels = async ({ puzzle }: View): Promise<readonly unknown[]> => (await puzzle.levels?.()) ?? [];

function puzzleFrom({ puzzle, saves }: View, setup: unknown, title = puzzle.write(setup).title): PackPuzzle {
  return { game: saves.game, ...termsOf(puzzle, setup), ...(title && { title }) };
}

async function dailyOf(workshop: Workshop, view: View, day: string, stars?: number): Promise<PackPuzzle> {
  checkDay(day);
  const setup = await workshop.ask(view.saves.game, (solver) =>
    solver.generate(dailyRequest(view.options as Options, day, stars)),
  );
  const title = t`Daily, ${formatDay(day, { dateStyle: 'medium' })}`;
  return puzzleFrom(view, setup, stars ? starredTitle(title, stars) : title);
}

/** Every link to one of the games, or to its editor. */
function linksIn(text: string, { games }: Workshop): { game: string; query: string }[] {
  const ids = games.map(({ id }) => id).join('|');
  const links = text.matchAll(new RegExp(`/(${ids})(?:/\\w*)?(\\?(?:(?!https?://)\\S)*)`, 'g'));
  return [...links].map(([, game, query]) => ({ game, query }));
}

/** For a field that is drawn anew because what was pasted in it changed the game. */
const keepFocus = (field: HTMLElement | null): void =>
  void (document.activeElement === document.body && field?.focus());

const read = async (workshop: Workshop, view: View, query: string): Promise<PackPuzzle> =>
  puzzleFrom(view, await workshop.ask(view.saves.game, (solver) => solver.read(query)));

/** The puzzle in a link to a board, a level or a daily. */
async function linked(workshop: Workshop, game: string, query: string): Promise<PackPuzzle> {
  const { view } = await workshop.load(game);
  return openLink(query, async (params) => {
    const [day, given] = [params.get('daily'), params.get('level')];
    if (day !== null) return dailyOf(workshop, view, day, starsAsked(params));
    if (given === null) return read(workshop, view, String(params));
    const levels = [...(await loadLevels(view)), ...(view.puzzle.retired ?? [])];
    const level = levels.find((setup) => view.saves.locate(setup).id === levelId(given));
    if (!level) throw inputError({ code: 'no-level', given });
    return puzzleFrom(view, level);
  });
}

/** A board's text, or any number of links. */
function jobsIn(workshop: Workshop, view: View, text: string): Job[] {
  checkInputSize(text.length);
  const links = linksIn(text, workshop);
  if (links.length === 0) return [() => read(workshop, view, queryOf({ board: text }))];
  return links.map(
    ({ game, query }, at) =>
      () =>
        linked(workshop, game, query)
          .then(async (puzzle) => (await workshop.open(puzzle)).puzzle)
          .catch((error) => Promise.reject(links.length > 1 ? numbered(error, at, game) : error)),
  );
}

function LevelChoices({ view, levels }: { view: View; levels: readonly unknown[] }): ReactElement {
  return (
    <div
      role="group"
      aria-label={t`Levels`}
      className="level-list max-h-[max(9rem,100dvh-23rem)] overflow-y-auto"
    >
      {levels.map((setup, at) => (
        <label key={at} className="level has-checked:border-accent">
          <input type="checkbox" name="level" value={at} className="size-6 flex-none accent-accent" />
          <LevelPicture view={view} setup={setup} />
          <span className="level-words">
            <span className="font-semibold">{`${at + 1}. ${view.saves.nameOf(setup)}`}</span>{' '}
            <span className="text-xs text-muted">{view.words.detail(setup)}</span>
          </span>
        </label>
      ))}
    </div>
  );
}

interface FieldsProps extends AddFormProps {
  view: View;
  source: Source;
  text: string;
  onText(text: string): void;
}

/** Its workers end with it, so closing the dialog or choosing again cancels whatever is being made. */
function Fields({ view, source, held, text, onText, onAdd }: FieldsProps): ReactElement {
  const { game } = view.saves;
  const workshop = useWorkshop();
  const today = useToday();
  const { run, alert } = useTask((error) => workshop.describe(error, game));
  const { value: levels = [] } = useLoaded(view, loadLevels);
  const [kind, setKind] = useState(view.options?.usual);
  const [count, setCount] = useState(6);
  const [made, setMade] = useState<{ done: number; total: number }>();
  const [isUnchosen, setUnchosen] = useState(false);

  function jobsFor(fields: FormData): Job[] {
    if (source === 'levels')
      return fields.getAll('level').map((at) => () => puzzleFrom(view, levels[Number(at)]));
    if (source === 'daily') return [() => dailyOf(workshop, view, String(fields.get('day')))];
    if (source === 'pasted' || !kind) return jobsIn(workshop, view, text);
    const seed = freshSeed();
    return Array.from(
      { length: count },
      (_, at) => async () =>
        puzzleFrom(
          view,
          await workshop.ask(game, (solver) => solver.generate({ ...kind, seed: seedAt(seed, at) })),
        ),
    );
  }

  async function add(fields: FormData): Promise<void> {
    const jobs = jobsFor(fields);
    setUnchosen(jobs.length === 0);
    checkRoom([...held, ...jobs]);
    const puzzles: PackPuzzle[] = [];
    for (const job of jobs) {
      setMade({ done: puzzles.length, total: jobs.length });
      puzzles.push((await workshop.open(await job())).puzzle);
    }
    if (puzzles.length > 0) onAdd(puzzles);
  }

  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        run(() => add(fields).finally(() => setMade(undefined)));
      }}
    >
      {source === 'levels' && <LevelChoices view={view} levels={levels} />}
      {source === 'daily' && (
        <label className="caption grid gap-1">
          {t`Date`}
          <input type="date" name="day" required defaultValue={today} max={today} className="field" />
        </label>
      )}
      {source === 'generated' && kind && (
        <div className="flex flex-wrap gap-2">
          <Select
            label={t`How many`}
            value={count}
            options={COUNTS.map((each) => [each, each])}
            onChange={(value) => setCount(Number(value))}
          />
          <KindFields view={view} kind={kind} onChange={setKind} />
        </div>
      )}
      {source === 'pasted' && (
        <label className="caption grid gap-1">
          {t`A board’s text, or links to boards`}
          <textarea
            ref={keepFocus}
            rows={5}
            spellCheck={false}
            className="field font-mono"
            value={text}
            onChange={({ target }) => onText(target.value)}
          />
        </label>
      )}
      {alert}
      {isUnchosen && <Alert>{t`Tick the levels to add.`}</Alert>}
      {made && (
        <label className="grid text-sm">
          {t`Making puzzle ${made.done + 1} of ${made.total}…`}
          <progress className="w-full accent-accent" value={made.done} max={made.total} />
        </label>
      )}
      <Button type="submit" look="primary">{t`Add to the pack`}</Button>
    </form>
  );
}

/** Asks which puzzles, and has their game make and check them. */
export function AddForm(props: AddFormProps): ReactElement {
  const workshop = useWorkshop();
  const { games, load, describe } = workshop;
  const [game, setGame] = useState(props.held.at(-1)?.game ?? USUAL_GAME);
  const [source, setSource] = useState<Source>('levels');
  const [text, setText] = useState('');
  const { value, hasFailed } = useLoaded(game, load);
  const view = value?.view;
  const isOffered = {
    levels: view?.puzzle.levels,
    daily: view?.options?.daily,
    generated: view?.options,
    pasted: true,
  };
  const sources = SOURCES.filter((each) => !view || isOffered[each.value]);
  const chosen = sources.some((each) => each.value === source) ? source : sources[0].value;

  function takeText(typed: string): void {
    setText(typed);
    // A link says which game it is for.
    const [first] = linksIn(typed, workshop);
    if (first) setGame(first.game);
  }

  return (
    <div className="grid min-h-80 grid-cols-1 content-start gap-3">
      <Select
        label={t`Game`}
        value={game}
        options={games.map(({ id, title }) => [id, title])}
        onChange={setGame}
      />
      <Choice label={t`From`} value={chosen} options={sources} onChange={setSource} />
      {hasFailed && <Alert>{describe(null)}</Alert>}
      {view && (
        <Fields
          key={`${game} ${chosen}`}
          {...props}
          view={view}
          source={chosen}
          text={text}
          onText={takeText}
        />
      )}
    </div>
  );
}
