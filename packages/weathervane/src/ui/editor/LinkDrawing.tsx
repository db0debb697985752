import { cellAt } from '@parlour/ui';
import { useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';

/** A press that wanders less is still a tap. */
const DRAG_PX = 24;

interface Line {
  from: number;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

const isDrawn = ({ x1, y1, x2, y2 }: Line): boolean => Math.hypot(x2 - x1, y2 - y1) >= DRAG_PX;

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): [x: number, y: number] {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Follows a drag from one vane of the village inside it to another. */
export function LinkDrawing({
  onLink,
  children,
}: {
  onLink(from: number, to: number): void;
  children: ReactNode;
}): ReactElement {
  const [line, setLine] = useState<Line>();
  const drop = (): void => setLine(undefined);
  return (
    <div
      className="link-drawing"
      onPointerDown={(event) => {
        const from = event.isPrimary && event.button === 0 ? cellAt(event) : undefined;
        const [x, y] = pointOf(event);
        setLine(from === undefined ? from : { from, x1: x, y1: y, x2: x, y2: y });
      }}
      onPointerMove={(event) => {
        const [x2, y2] = pointOf(event);
        if (line) setLine({ ...line, x2, y2 });
      }}
      onPointerUp={(event) => {
        const to = cellAt(event);
        drop();
        if (line && isDrawn(line) && to !== undefined && to !== line.from) onLink(line.from, to);
      }}
      onPointerLeave={drop}
      onPointerCancel={drop}
    >
      {children}
      {line && isDrawn(line) && (
        <svg aria-hidden="true">
          <line x1={line.x1} y1={line.y1} x2={line.x2} y2={line.y2} />
        </svg>
      )}
    </div>
  );
}
