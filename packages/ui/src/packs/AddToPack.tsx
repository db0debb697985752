import { t } from '@lingui/core/macro';
import { legible, type Fields } from '@parlour/play';
import { LONGEST_TITLE, type PackPuzzle } from '@parlour/play/pack';
import { addPuzzles, keepPack, keptPacks } from '@parlour/play/packs';
import { isolated } from '@parlour/play/words';
import { useEffect, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'wouter';
import { announce } from '../feedback/announce.ts';
import { Alert, Button } from '../primitives/controls.tsx';
import { useTask } from '../useTask.tsx';
import { useStore } from '../watch.ts';
import { inPuzzles, NEW_PACK } from './words.ts';
import { useWorkshop } from './workshop.ts';

/** For a control that arrives after its dialog has opened. */
const takeFocus = (control: HTMLElement | null): void => control?.focus();

/** Puts one puzzle at the end of a pack of the player's, or of a new one. */
export default function AddToPack({
  game,
  fields,
  close,
}: {
  game: string;
  fields: Fields;
  close(): void;
}): ReactElement {
  const workshop = useWorkshop();
  const packs = useStore(keptPacks);
  const { run, submit, alert } = useTask((error) => workshop.describe(error));
  const title = [...legible(fields.title ?? '')].slice(0, LONGEST_TITLE).join('');
  const [opening] = useState(() => ({ ...fields, game, title }));
  const [{ puzzle, problem }, setChecked] = useState<{ puzzle?: PackPuzzle; problem?: string }>({});
  useEffect(() => {
    workshop
      .open(opening)
      .then(setChecked, (error) => setChecked({ problem: workshop.describe(error, opening.game) }));
  }, [workshop, opening]);

  if (problem) return <Alert>{t`This puzzle cannot go in a pack. ${problem}`}</Alert>;
  if (!puzzle) return <p className="min-h-32 text-muted">{t`Checking the puzzle…`}</p>;

  function tell(pack: string, number: number): void {
    flushSync(close);
    // Once the dialog has gone, and taken its own live region with it.
    setTimeout(() => announce(t`Added to “${isolated(pack)}” as puzzle ${number}.`, { sound: 'mark' }));
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      {packs.length > 0 && (
        <ul aria-label={t`Your packs`} className="level-list">
          {packs.map(({ id, title, items }, at) => (
            <li key={id}>
              <button
                type="button"
                className="level"
                ref={at === 0 ? takeFocus : undefined}
                onClick={() =>
                  run(async () => {
                    addPuzzles(id, [puzzle]);
                    tell(title, items.length + 1);
                  })
                }
              >
                <span className="level-words">
                  <bdi className="font-semibold wrap-anywhere">{title}</bdi>{' '}
                  <span className="text-xs text-muted">{inPuzzles(items.length)}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {alert}
      <form
        className="flex items-end gap-2"
        onSubmit={submit(async (field) => {
          const title = legible(field('title')) || NEW_PACK;
          keepPack({ title, puzzles: [puzzle] });
          tell(title, 1);
        })}
      >
        <label className="caption grid min-w-0 flex-1 gap-1">
          {t`Title of a new pack`}
          <input
            ref={packs.length === 0 ? takeFocus : undefined}
            name="title"
            dir="auto"
            className="field"
            maxLength={LONGEST_TITLE}
            placeholder={NEW_PACK}
          />
        </label>
        <Button type="submit" look={packs.length === 0 ? 'primary' : 'plain'}>{t`Start it`}</Button>
      </form>
      <Link
        href="/pack"
        className="link justify-self-start py-3 text-sm"
      >{t`Arrange and send your packs`}</Link>
    </div>
  );
}
