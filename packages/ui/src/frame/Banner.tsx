import type { ReactElement, ReactNode } from 'react';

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
    <section aria-label="Result" className="banner" data-lost={lost || undefined}>
      <h2 className="font-display text-xl/6">{title}</h2>
      {children && <div className="text-sm">{children}</div>}
      <div className="mt-1 flex flex-wrap gap-2 *:flex-auto empty:hidden">{actions}</div>
    </section>
  );
}
