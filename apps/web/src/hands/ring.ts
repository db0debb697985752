import { faceOf } from './controls.ts';
import './hands.css';

export interface Ring {
  /** Draws it round all of these, or hides it. */
  surround(targets: HTMLElement[], label?: string): void;
  remove(): void;
}

/** The frame that shows what a press would choose. It is a popover, so that it can stand over a dialog. */
export function createRing(): Ring {
  const ring = Object.assign(document.createElement('div'), {
    className: 'hand-ring',
    popover: 'manual',
    ariaHidden: 'true',
  });
  document.body.append(ring);
  let marked: HTMLElement[] = [];

  function surround(targets: HTMLElement[], label = ''): void {
    if (targets.length !== marked.length || targets[0] !== marked[0]) {
      for (const target of marked) delete target.dataset.ringed;
      for (const target of targets) target.dataset.ringed = '';
      marked = targets;
      ring.textContent = label;
      // Shown afresh, it comes above whatever has opened since.
      ring.togglePopover(false);
      ring.togglePopover(targets.length > 0);
    }
    if (targets.length === 0) return;
    const boxes = targets.map((target) => faceOf(target).getBoundingClientRect());
    const gap = (distances: number[]): string => `${Math.max(4, Math.min(...distances))}px`;
    const { clientWidth, clientHeight } = document.documentElement;
    ring.style.inset = [
      gap(boxes.map(({ top }) => top)),
      gap(boxes.map(({ right }) => clientWidth - right)),
      gap(boxes.map(({ bottom }) => clientHeight - bottom)),
      gap(boxes.map(({ left }) => left)),
    ].join(' ');
  }

  return {
    surround,
    remove() {
      surround([]);
      ring.remove();
    },
  };
}
