import { useId, type ReactElement, type ReactNode } from 'react';

interface PanelProps {
  title: ReactNode;
  /** Stands across from the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, aside, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card grid min-w-0 grid-cols-1 content-start gap-3 p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={id} className="min-w-0 font-display text-xl">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
