import { t } from '@lingui/core/macro';
import { COLON } from '@parlour/play/words';
import { memo, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

/** A figure beside the board. Its text reads "Moves: 3". */
export const Stat = memo(function Stat({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <p className="stat">
      {label + COLON}
      <b>{children}</b>
    </p>
  );
});

interface BannerProps {
  title: string;
  lost?: boolean;
  /** Buttons for what to do next. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A game's result. It stands beside the board and takes no focus, so the keys still play. */
export function Banner({ title, lost, actions, children }: BannerProps): ReactElement {
  return (
    <section aria-label={t`Result`} className="banner" data-lost={lost || undefined}>
      <h2 className="font-display text-xl/6">{title}</h2>
      {children && <div className="text-sm">{children}</div>}
      <div className="mt-1 flex flex-wrap gap-2 *:flex-auto empty:hidden">{actions}</div>
    </section>
  );
}

/** The words beside a board. They scroll within their own room, so that no control moves when they change. */
export function Notes({ children }: { children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);

  useEffect(() => {
    const outer = box.current as HTMLElement;
    const watcher = new ResizeObserver(() => {
      setScrolls(outer.scrollHeight > outer.clientHeight + 1);
      outer.scrollTop = 0;
    });
    for (const element of [outer, ...outer.children]) watcher.observe(element);
    return () => watcher.disconnect();
  }, []);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be reachable by keys
    <div ref={box} className="game-notes" tabIndex={scrolls ? 0 : undefined}>
      <div>{children}</div>
    </div>
  );
}
