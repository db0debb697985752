import { t } from '@lingui/core/macro';
import { nextDaily, type Handlers, type Keymap } from '@parlour/ui';
import { useLocation } from 'wouter';
import { catalogue, dailyGames } from '../catalogue.ts';

export const homeKeymap: Keymap = {
  id: 'home',
  title: t`Home`,
  bindings: [
    ...catalogue.map(({ id, title }, at) => ({ id, label: t`Open ${title}`, keys: [`${at + 1}`] })),
    { id: 'daily', label: t`Open the first unsolved daily`, keys: ['t', 'n'] },
  ],
};

const centreOf = (element: Element): { x: number; y: number } => {
  const { x, y, width, height } = (element.closest('li') ?? element).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Left and right go through the tiles in order; up and down go to the nearest in the next line. */
function moveFocus(right: number, down: number): void {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const here = stops.find((stop) => stop.closest('li')?.contains(document.activeElement));
  if (!here) return stops[0].focus();
  const from = centreOf(here);
  const distance = (stop: Element): number =>
    9 * Math.abs(centreOf(stop).y - from.y) + Math.abs(centreOf(stop).x - from.x);
  const beyond = stops
    .filter((stop) => (centreOf(stop).y - from.y) * down > 1)
    .sort((a, b) => distance(a) - distance(b));
  (down ? beyond[0] : stops[stops.indexOf(here) + right])?.focus();
}

export function useHomeKeys(): Handlers {
  const [, navigate] = useLocation();

  return {
    ...Object.fromEntries(catalogue.map(({ id }) => [id, () => navigate(`/${id}`)])),
    daily: () => navigate(nextDaily(dailyGames, dailyGames[0].id).path),
    up: () => moveFocus(0, -1),
    down: () => moveFocus(0, 1),
    left: () => moveFocus(-1, 0),
    right: () => moveFocus(1, 0),
  };
}
