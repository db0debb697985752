import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Announcer } from '../feedback/Announcer.tsx';
import { Notices } from '../feedback/Notices.tsx';
import { Header, type Exit } from './Header.tsx';

interface PageFrameProps {
  title: string;
  lead?: ReactNode;
  /** Null on Home, which has nowhere to go back to. */
  exit?: Exit | null;
  /** Links for the header. */
  nav?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The frame of a page without a board. Focus starts on its heading. */
export function PageFrame(props: PageFrameProps): ReactElement {
  const { title, lead, exit = { label: 'Home', to: '/' }, nav, className = '', children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div className={`mx-auto min-h-dvh max-w-6xl ${className}`}>
      <Header exit={exit}>
        <div className="flex flex-1 flex-wrap items-center justify-end">{nav}</div>
      </Header>
      <main className="px-4 pb-12 sm:px-6">
        <h1 ref={heading} tabIndex={-1} className="font-display text-3xl outline-none sm:text-4xl">
          {title}
        </h1>
        {lead && <p className="mt-2 max-w-3xl text-muted sm:text-lg">{lead}</p>}
        <div className="mt-6">{children}</div>
        <Announcer className="toast" />
        <Notices />
      </main>
    </div>
  );
}
