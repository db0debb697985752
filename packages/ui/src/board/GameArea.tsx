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
import { CommandsContext } from '../keys/Commands.ts';
import { bindingFor } from '../keys/keymap.ts';
import { settings } from '../settings.ts';
import { useStore } from '../useStore.ts';
import { BriefSpeech } from './Cell.tsx';
import { cellId, cellName, focusGameArea, GAME_AREA_ID, notePointing, revealCursor } from './focus.ts';
import { endIntroduction, introduce } from './introduction.ts';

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
      aria-label="Game"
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
