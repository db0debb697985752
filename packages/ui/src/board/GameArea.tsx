import { t } from '@lingui/core/macro';
import { Cursor, GridShape, need } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import {
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  type FocusEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { announce } from '../feedback/announce.ts';
import { placeSounds, playSound } from '../feedback/sound.ts';
import { CommandsContext, inUse } from '../keys/Commands.ts';
import { bindingFor } from '../keys/keymap.ts';
import { settings } from '../settings.ts';
import { useStore } from '../watch.ts';
import { BriefSpeech } from './Cell.tsx';
import { cellId, cellName, focusGameArea, GAME_AREA_ID, notePointing, revealCursor } from './focus.ts';

// What a screen reader is told on entering the board, until the first key. Orca speaks the cursor's cell and
// not the board's description; and coming from the page it reads that cell's whole row, unless the row has a name.

let marked: { cell: Element; row: Element | null; own: string | null } | undefined;

function endIntroduction(): void {
  if (marked?.own) marked.cell.setAttribute('aria-describedby', marked.own);
  else marked?.cell.removeAttribute('aria-describedby');
  for (const name of ['aria-label', 'aria-describedby']) marked?.row?.removeAttribute(name);
  // A caret that is left there has the browser search the board for its place on every frame.
  if (marked?.row?.contains(getSelection()?.anchorNode ?? null)) getSelection()?.empty();
  marked = undefined;
}

/** On arriving at the page, `describedBy` has the ids of what is said after the cursor's cell. */
function introduce(cursor: number, describedBy?: string): void {
  endIntroduction();
  const cell = document.getElementById(cellId(cursor));
  if (!cell) return;
  marked = { cell, row: cell.closest('[role=row]'), own: cell.getAttribute('aria-describedby') };
  marked.row?.setAttribute('aria-label', t`At ${cellName(cursor)}`);
  if (!describedBy) return;
  for (const element of [cell, marked.row])
    element?.setAttribute('aria-describedby', `${marked.own ?? ''} ${describedBy}`.trim());
  // One that hears of the page's loading only now starts from the text caret, and not from the focus.
  const parent = cell.parentNode as Node;
  getSelection()?.collapse(parent, [...parent.childNodes].indexOf(cell));
}

/** The one focusable stop that every game's keys go through. */
export function GameArea({
  describedBy,
  children,
}: {
  describedBy: string;
  children: ReactNode;
}): ReactElement {
  const world = useWorld();
  const { bindings, run } = use(CommandsContext);
  const { briefSpeech } = useStore(settings);
  const cursor = useTrait(world, Cursor)?.index;
  const lastCursor = useRef(cursor);

  const hasArrived = useRef(false);

  useLayoutEffect(() => void focusGameArea(), []);
  useLayoutEffect(() => void (inUse.world = world), [world]);

  useEffect(() => {
    if (cursor === undefined) return;
    placeSounds(cursor, need(world, GridShape));
    if (cursor === lastCursor.current) return;
    lastCursor.current = cursor;
    revealCursor(cursor);
    if (settings.read().soundsByPlace) playSound('cursor');
    if (settings.read().speakCursor) announce(cellName(cursor), { spokenOnly: true });
  }, [world, cursor]);

  function onFocus({ target, currentTarget }: FocusEvent): void {
    if (target !== currentTarget || cursor === undefined) return;
    introduce(cursor, hasArrived.current ? undefined : describedBy);
  }

  function onKeyDown(event: KeyboardEvent): void {
    hasArrived.current = true;
    endIntroduction();
    if (event.target !== event.currentTarget || event.key === 'Tab') return;
    const binding = bindingFor(bindings, event);
    if (!binding) return;
    event.preventDefault();
    if (!event.repeat || binding.repeats) run(binding.id, event.repeat);
  }

  /* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- an application is interactive */
  return (
    <div
      id={GAME_AREA_ID}
      role="application"
      aria-label={t`Game`}
      aria-describedby={describedBy}
      aria-activedescendant={cursor === undefined ? undefined : cellId(cursor)}
      tabIndex={0}
      className="game-area"
      onFocus={onFocus}
      onBlur={endIntroduction}
      onKeyDown={onKeyDown}
      onPointerDownCapture={() => {
        hasArrived.current = true;
        notePointing(true);
      }}
    >
      <BriefSpeech value={briefSpeech}>{children}</BriefSpeech>
    </div>
  );
}
