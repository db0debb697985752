import { Cursor } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import {
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { announce } from '../feedback/announce.ts';
import { chordsOf } from '../keys/chord.ts';
import { CommandsContext } from '../keys/Commands.ts';
import { bindingFor } from '../keys/keymap.ts';
import { settings } from '../settings.ts';
import { cellId, cellName, focusGameArea, GAME_AREA_ID, reveal } from './focus.ts';

/** The one focusable stop that every game's keys go through. */
export function GameArea({
  describedBy,
  children,
}: {
  describedBy?: string;
  children: ReactNode;
}): ReactElement {
  const { bindings, run } = use(CommandsContext);
  const cursor = useTrait(useWorld(), Cursor)?.index;
  const lastCursor = useRef(cursor);

  useLayoutEffect(() => focusGameArea(), []);

  useEffect(() => {
    if (cursor === undefined || cursor === lastCursor.current) return;
    lastCursor.current = cursor;
    reveal(cellId(cursor));
    if (settings.read().speakCursor) announce(cellName(cursor), { spokenOnly: true });
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.key === 'Tab') return;
    const binding = bindingFor(bindings, chordsOf(event));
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
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}
