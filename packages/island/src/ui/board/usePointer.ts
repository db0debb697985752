import { cellAt } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useCallback, useRef, useState, type MouseEvent, type PointerEvent as PressEvent } from 'react';
import { Builder, Drafting, Scenario } from '../../ecs/traits.ts';
import { pointOf, type Point } from '../../rules/terrain.ts';
import { buildingVerbs } from '../commands/building.ts';

/** A thumb cannot be sure of a cell narrower than this, so its first tap there only shows what would happen. */
const SURE_PX = 24;
/** A press that wanders less is still a tap. */
const DRAG_PX = 16;

/** The cells from one to the other along whichever axis they differ on more. */
function lineBetween(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const isLevel = Math.abs(across) >= Math.abs(down);
  return Array.from({ length: Math.abs(isLevel ? across : down) + 1 }, (_, at) =>
    isLevel
      ? { x: from.x + at * Math.sign(across), y: from.y }
      : { x: from.x, y: from.y + at * Math.sign(down) },
  );
}

interface Pointing {
  onPress(event: MouseEvent, wasCursor: boolean): void;
  onPointerDown(event: PressEvent): void;
  onContextMenu(event: MouseEvent): void;
  /** The cells of a drag that is under way. */
  trail: Point[];
}

/** A click acts on its cell, a drag plans a line of the chosen kind, and a right click cancels. */
export function usePointer(): Pointing {
  const world = useWorld();
  const { act, choose, preview, planAlong } = useActions(buildingVerbs);
  const [trail, setTrail] = useState<Point[]>([]);
  const press = useRef({ isTouch: false, isDrag: false, at: 0 });

  function onPointerDown(down: PressEvent): void {
    const isTouch = down.pointerType === 'touch';
    press.current = { isTouch, isDrag: false, at: down.timeStamp };
    const start = cellAt(down);
    // A finger scrolls, unless Plan is on.
    const mayDrag = world.get(Builder)!.kind !== null && (!isTouch || world.get(Drafting)!.isPlanning);
    if (start === undefined || !mayDrag || down.button !== 0 || !down.isPrimary) return;
    const { island } = world.get(Scenario)!;
    const listening = new AbortController();
    let line: Point[] = [];

    function follow(event: PointerEvent): void {
      const cell = cellAt(event);
      if (cell === undefined || event.pointerId !== down.pointerId) return;
      const isFar = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= DRAG_PX;
      const next = isFar && cell !== start ? lineBetween(pointOf(island, start!), pointOf(island, cell)) : [];
      if (JSON.stringify(next) !== JSON.stringify(line)) setTrail((line = next));
      press.current.isDrag ||= line.length > 0;
    }

    function end({ type }: Event): void {
      listening.abort();
      if (line.length === 0) return;
      setTrail([]);
      if (type === 'pointerup') planAlong(line);
    }

    addEventListener('pointermove', follow, listening);
    for (const type of ['pointerup', 'pointercancel', 'contextmenu']) addEventListener(type, end, listening);
  }

  const onPress = useCallback(
    ({ currentTarget, timeStamp }: MouseEvent, wasCursor: boolean): void => {
      const { isTouch, isDrag, at } = press.current;
      // On a busy page an earlier tap's click arrives after the next press.
      if (timeStamp >= at) press.current = { isTouch: false, isDrag: false, at };
      if (isDrag) return;
      if (isTouch && !wasCursor && currentTarget.getBoundingClientRect().width < SURE_PX) preview();
      else act();
    },
    [act, preview],
  );

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault();
    // A resting finger raises this too.
    if (!press.current.isTouch) choose();
  }

  return { onPress, onPointerDown, onContextMenu, trail };
}
