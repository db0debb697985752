import { Cursor, cursorActions } from '@parlour/play/ecs';
import { createActions } from 'koota';
import { useActions, useWorld } from 'koota/react';
import {
  createContext,
  use,
  useCallback,
  useSyncExternalStore,
  type ComponentProps,
  type ReactElement,
} from 'react';
import { cellId } from './focus.ts';

// A cell's name says where it is, in the game's own terms, and a screen reader would add its own count:
// "8,8 empty, row 9, column 9". Blank index texts stop that. They are ARIA 1.3, which audits do not yet
// accept as attributes, so a cell has them as an element's own defaults.

const TAG = 'board-cell';

function define(): void {
  class BoardCell extends HTMLElement {
    constructor() {
      super();
      Object.assign(this.attachInternals?.() ?? {}, { ariaRowIndexText: ' ', ariaColIndexText: ' ' });
    }
  }
  customElements.define(TAG, BoardCell);
}

if (globalThis.customElements && !customElements.get(TAG)) define();

const CellElement = TAG as 'div';

/** One subscription for a whole board, so that a move wakes two cells and not hundreds. */
const cursorWatch = createActions((world) => {
  const { cursor } = cursorActions(world);
  const watchers: Set<() => void>[] = [];
  let last = cursor();
  world.onChange(Cursor, () => {
    for (const index of [last, (last = cursor())]) for (const wake of watchers[index] ?? []) wake();
  });
  return {
    cursor,
    watch(index: number, wake: () => void): () => void {
      (watchers[index] ??= new Set()).add(wake);
      return () => watchers[index].delete(wake);
    },
  };
});

/** Redraws only when the cursor enters or leaves this cell. */
export function useIsCursor(index: number): boolean {
  const { cursor, watch } = useActions(cursorWatch);
  const subscribe = useCallback((wake: () => void) => watch(index, wake), [watch, index]);
  return useSyncExternalStore(subscribe, () => cursor() === index);
}

/** A context, so that hundreds of cells share one subscription to the setting. */
export const BriefSpeech = createContext(false);

interface CellProps extends ComponentProps<'div'> {
  index: number;
  label: string;
  /** Its name under brief speech: what is in it, then where, in about four words. */
  brief?: string;
}

/** One cell of a `Grid`. A click moves the cursor there before `onClick` runs. */
export function Cell({
  index,
  label,
  brief,
  className = '',
  onClick,
  children,
  ...rest
}: CellProps): ReactElement {
  const world = useWorld();
  const isBrief = use(BriefSpeech);
  const isCursor = useIsCursor(index);
  /* oxlint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- keys and focus belong to the GameArea */
  return (
    <CellElement
      id={cellId(index)}
      role="gridcell"
      aria-label={(isBrief && brief) || label}
      // React writes `true` on a custom element as an empty attribute, which means false.
      aria-current={isCursor ? 'true' : undefined}
      data-index={index}
      className={`cell ${className}`}
      onClick={(event) => {
        cursorActions(world).setCursor(index);
        onClick?.(event);
      }}
      {...rest}
    >
      {children}
      {/* Without it Orca says "image" after the name. Text from CSS would lose it the board after a dialog. */}
      <span role="group" className="contents" />
    </CellElement>
  );
}

export function cellIndexOf(element: Element | null): number | undefined {
  const index = element?.closest<HTMLElement>('[data-index]')?.dataset.index;
  return index === undefined ? undefined : Number(index);
}

/** The cell under a pointer, for drags: during a touch, events keep coming from the cell where it began. */
export function cellAt({ clientX, clientY }: { clientX: number; clientY: number }): number | undefined {
  return cellIndexOf(document.elementFromPoint(clientX, clientY));
}
