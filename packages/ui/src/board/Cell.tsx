import { cursorActions } from '@parlour/play/ecs';
import { useWorld } from 'koota/react';
import { createContext, use, type ComponentProps, type ReactElement } from 'react';
import { CellElement } from './CellElement.ts';
import { cellId } from './focus.ts';
import { useIsCursor } from './useIsCursor.ts';

/** A context, so that hundreds of cells share one subscription to the setting. */
export const BriefSpeech = createContext(false);

interface CellProps extends ComponentProps<'div'> {
  index: number;
  label: string;
  /** Its name under brief speech: what is in it, then where, in about four words. */
  brief?: string;
}

/** One cell of a `Grid`. A click moves the cursor there before `onClick` runs. */
export function Cell({ index, label, brief, className = '', onClick, ...rest }: CellProps): ReactElement {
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
    />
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
