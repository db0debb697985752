import { memo, type ReactElement } from 'react';
import { Header, type Exit } from './Header.tsx';
import { Toolbar } from './Toolbar.tsx';

interface GameHeaderProps {
  title: string;
  subtitle?: string;
  exit?: Exit;
  levelsTitle: string;
}

export const GameHeader = memo(function GameHeader(props: GameHeaderProps): ReactElement {
  const { title, subtitle, exit = { label: 'Quit', to: '/' }, levelsTitle } = props;
  return (
    <Header exit={exit}>
      <div className="flex min-w-0 flex-1 flex-col gap-x-3 px-1 sm:flex-row sm:items-baseline">
        <h1 className="font-display text-sm/4 min-[22rem]:text-base/5 sm:shrink-0 sm:text-2xl">{title}</h1>
        <p className="truncate text-xs text-muted sm:text-base">{subtitle}</p>
      </div>
      <Toolbar levelsTitle={levelsTitle} />
    </Header>
  );
});
