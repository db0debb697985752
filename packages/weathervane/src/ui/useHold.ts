import { cellAt } from '@parlour/ui';
import { useEffect, useRef, useState, type ComponentProps } from 'react';

const HOLD_MS = 450;

interface Hold {
  isHolding: boolean;
  /** For the grid. */
  listeners: ComponentProps<'div'>;
}

/** Tells a long press on a cell from a tap and from a right click. The click that ends one never reaches the cell. */
export function useHold(onHold: (cell: number) => void, onRightClick: (cell: number) => void): Hold {
  const [press, setPress] = useState<{ cell: number; isHeld: boolean }>();
  const wasHeld = useRef(false);

  useEffect(() => {
    if (!press || press.isHeld) return;
    const timer = setTimeout(() => {
      wasHeld.current = true;
      setPress({ ...press, isHeld: true });
      onHold(press.cell);
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [press, onHold]);

  const release = (): void => setPress(undefined);
  return {
    isHolding: press?.isHeld ?? false,
    listeners: {
      onPointerDown(event) {
        const cell = cellAt(event);
        wasHeld.current = false;
        setPress(
          cell !== undefined && event.isPrimary && event.button === 0 ? { cell, isHeld: false } : undefined,
        );
      },
      onPointerUp: release,
      onPointerLeave: release,
      onPointerCancel: release,
      onContextMenu(event) {
        event.preventDefault();
        const cell = cellAt(event);
        // A phone sends this during a long press too.
        if (!press && event.button === 2 && cell !== undefined) onRightClick(cell);
      },
      onClickCapture(event) {
        if (wasHeld.current) event.stopPropagation();
        wasHeld.current = false;
      },
    },
  };
}
