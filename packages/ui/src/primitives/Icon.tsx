import type { ReactElement } from 'react';

const PATHS = {
  back: 'M14 6l-6 6 6 6',
  next: 'M5 12h14m-6-6 6 6-6 6',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'm5 13 4 4L19 7',
  star: 'm12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9',
  redo: 'm16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h5',
  restart: 'M5 4v5h5M5 9a8 8 0 1 1-.5 5',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  levels: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  help: 'M8 8.5a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3m0 4v.5',
  sound: 'M4 9v6h4l5 4V5L8 9zm13 0a4 4 0 0 1 0 6m2-9a8 8 0 0 1 0 12',
  muted: 'M4 9v6h4l5 4V5L8 9zm13 1 4 4m0-4-4 4',
  moon: 'M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z',
  sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0m4-9v1m0 16v1m9-9h-1M4 12H3m15.5-6.5-1 1m-11 11-1 1m13 0-1-1m-11-11-1-1',
  zoom: 'M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0m11 5 5 5M10 8v4m-2-2h4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  search: 'M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0m11 5 5 5',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  plus: 'M12 5v14M5 12h14',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
};

export type IconName = keyof typeof PATHS;

/** Back and forward follow the way that the page is read. */
const POINTING = new Set<IconName>(['back', 'next', 'undo', 'redo']);

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      className={POINTING.has(name) ? 'icon rtl:-scale-x-100' : 'icon'}
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
