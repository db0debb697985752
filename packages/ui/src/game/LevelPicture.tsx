import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Paper, View } from './view.ts';

/** A puzzle's still picture in a long list, drawn once it scrolls into sight. */
export function LevelPicture({ view, setup }: { view: View; setup: unknown }): ReactElement {
  const box = useRef<HTMLSpanElement>(null);
  const [paper, setPaper] = useState<Paper>();
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // Without its picture, a row still says all that it must.
      view.paper?.().then(
        (loaded) => setPaper(loaded.paper),
        () => {},
      );
    });
    watcher.observe(box.current as HTMLElement);
    return () => watcher.disconnect();
  }, [view]);
  return (
    <span ref={box} className="still-picture size-14" aria-hidden="true">
      {paper && <paper.Picture setup={setup} />}
    </span>
  );
}
