import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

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
