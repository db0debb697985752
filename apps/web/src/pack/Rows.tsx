import { t } from '@lingui/core/macro';
import { LONGEST_TITLE, type PackPuzzle } from '@parlour/play/pack';
import { addPuzzles, moveItem, puzzleOf, removeItem, renameItem, type PackItem } from '@parlour/play/packs';
import { isolated } from '@parlour/play/words';
import { announce, announceRefusal, Button, Icon } from '@parlour/ui';
import type { Workshop } from '@parlour/ui/packs';
import {
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { flushSync } from 'react-dom';
import { describeKind, levelNameOf, useReadings } from './puzzles.ts';

/** What is typed is stored at once, tidied. The field shows it as typed until it is left. */
export function TitleField({
  title,
  onTitle,
  ...props
}: { title: string; onTitle(title: string): void } & ComponentProps<'input'>): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      dir="auto"
      className="field"
      maxLength={LONGEST_TITLE}
      value={typed ?? title}
      onChange={({ target }) => {
        setTyped(target.value);
        onTitle(target.value);
      }}
      onBlur={() => setTyped(undefined)}
      {...props}
    />
  );
}

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** How near the window's edge a drag scrolls the page, and by how much at each move. */
const [EDGE, SCROLL] = [60, 16];

/** A pack's puzzles, to be put in order, renamed and removed. */
export function Rows({
  id,
  items,
  workshop,
}: {
  id: string;
  items: PackItem[];
  workshop: Workshop;
}): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const undoButton = useRef<HTMLButtonElement>(null);
  const readings = useReadings(workshop, items.map(puzzleOf));
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const [removed, setRemoved] = useState<{ puzzle: PackPuzzle; at: number; name: string }[]>([]);
  const last = removed.at(-1);
  const within = (at: number): number => Math.max(0, Math.min(items.length - 1, at));

  const ownName = (at: number): string | undefined => readings[at].open && levelNameOf(readings[at].open);
  const nameAt = (at: number): string => isolated(items[at].title || (ownName(at) ?? t`Puzzle ${at + 1}`));
  const focusRow = (at: number): void =>
    (
      list.current?.children[at]?.querySelector<HTMLElement>('button:last-child') ?? undoButton.current
    )?.focus();

  function move(from: number, wanted: number): void {
    const to = within(wanted);
    if (to === from) return announceRefusal(wanted < from ? t`It is first already.` : t`It is last already.`);
    flushSync(() => moveItem(id, items[from].key, to));
    list.current?.children[to].scrollIntoView({ block: 'nearest' });
    announce(t`Moved to place ${to + 1} of ${items.length}.`, { spokenOnly: true });
  }

  function remove(at: number): void {
    const name = nameAt(at);
    flushSync(() => {
      setRemoved([...removed, { puzzle: puzzleOf(items[at]), at, name }]);
      removeItem(id, items[at].key);
    });
    focusRow(Math.min(at, items.length - 2));
    announce(t`Removed ${name}.`, { spokenOnly: true });
  }

  function putBack({ puzzle, at, name }: (typeof removed)[number]): void {
    try {
      addPuzzles(id, [puzzle], at);
    } catch (error) {
      return announceRefusal(workshop.describe(error));
    }
    flushSync(() => setRemoved(removed.slice(0, -1)));
    focusRow(Math.min(at, items.length));
    announce(t`Put back ${name}.`, { spokenOnly: true });
  }

  function followKey(event: KeyboardEvent, at: number): void {
    if (event.key === 'Delete') remove(at);
    else if (event.key in STEPS) move(at, at + STEPS[event.key]);
    else return;
    event.preventDefault();
  }

  function followDrag({ clientY }: PointerEvent, from: number): void {
    if (clientY < EDGE || clientY > innerHeight - EDGE) scrollBy(0, clientY < EDGE ? -SCROLL : SCROLL);
    const { top, height } = (list.current as HTMLElement).getBoundingClientRect();
    setDrag({ from, to: within(Math.floor(((clientY - top) / height) * items.length)) });
  }

  // A drag only changes where the rows are drawn, since a row moved in the page would lose the pointer.
  const order = [...items.keys()];
  if (drag) order.splice(drag.to, 0, ...order.splice(drag.from, 1));

  return (
    <>
      <ol ref={list} aria-label={t`Puzzles`} className="grid auto-rows-fr grid-cols-1 gap-2 empty:hidden">
        {items.map((item, at) => {
          const { open, problem } = readings[at];
          const number = at + 1;
          const onKeyDown = (event: KeyboardEvent): void => followKey(event, at);
          return (
            <li
              key={item.key}
              className={`card flex items-center gap-2 p-2 ${drag?.from === at ? 'border-accent shadow-xl' : ''}`}
              style={{ order: order.indexOf(at) }}
            >
              <span
                data-handle
                aria-hidden="true"
                className="flex cursor-grab touch-none items-center gap-1 self-stretch select-none"
                onPointerDown={(event) => {
                  if (event.button !== 0) return;
                  event.currentTarget.setPointerCapture(event.pointerId);
                  setDrag({ from: at, to: at });
                }}
                onPointerMove={(event) => drag && followDrag(event, at)}
                onPointerUp={() => drag && drag.to !== at && move(at, drag.to)}
                onLostPointerCapture={() => setDrag(undefined)}
              >
                <span className="grid w-6 justify-items-center font-display text-muted">
                  {order.indexOf(at) + 1}
                  <Icon name="menu" />
                </span>
                <span className="still-picture size-16">
                  {open && <open.paper.Picture setup={open.setup} />}
                </span>
              </span>
              <div className="flex min-w-0 flex-1 flex-wrap items-center justify-end gap-x-2">
                <div className="grid min-w-0 flex-1 basis-56 gap-0.5">
                  <TitleField
                    aria-label={t`Title of puzzle ${number}`}
                    placeholder={ownName(at) ?? t`Puzzle ${number}`}
                    title={item.title}
                    onTitle={(title) => renameItem(id, item.key, title)}
                  />
                  <p className={`min-h-4 text-xs ${problem ? 'text-bad' : 'text-muted'}`}>
                    {open ? describeKind(open) : problem}
                  </p>
                </div>
                <div className="flex *:min-h-11 *:min-w-11">
                  <Button
                    look="quiet"
                    icon="back"
                    className="*:rotate-90"
                    aria-label={t`Move ${nameAt(at)} up`}
                    onKeyDown={onKeyDown}
                    onClick={() => move(at, at - 1)}
                  />
                  <Button
                    look="quiet"
                    icon="back"
                    className="*:-rotate-90"
                    aria-label={t`Move ${nameAt(at)} down`}
                    onKeyDown={onKeyDown}
                    onClick={() => move(at, at + 1)}
                  />
                  <Button
                    look="quiet"
                    icon="close"
                    aria-label={t`Remove ${nameAt(at)}`}
                    onKeyDown={onKeyDown}
                    onClick={() => remove(at)}
                  />
                </div>
              </div>
            </li>
          );
        })}
      </ol>
      {last && (
        <Button
          ref={undoButton}
          icon="undo"
          className="sticky bottom-3 justify-self-start"
          onClick={() => putBack(last)}
        >
          {t`Put back ${last.name}`}
        </Button>
      )}
    </>
  );
}
