import { t } from '@lingui/core/macro';
import { memo, use, type ReactElement } from 'react';
import { CommandButton } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { settings } from '../settings.ts';
import { useStore } from '../watch.ts';
import { Header, type Exit } from './Header.tsx';

interface GameHeaderProps {
  title: string;
  subtitle?: string;
  exit?: Exit;
  levelsTitle: string;
}

export const GameHeader = memo(function GameHeader(props: GameHeaderProps): ReactElement {
  const { title, subtitle, exit = { label: t`Quit`, to: '/' }, levelsTitle } = props;
  const { bindings } = use(CommandsContext);
  const { muted } = useStore(settings);
  const tools = [
    ['levels', levelsTitle],
    ['share', t`Share`],
    ['help', t`Help`],
  ] as const;
  return (
    <Header exit={exit} isCrowded>
      <div className="flex min-w-0 flex-1 flex-col gap-x-3 p-1 wrap-anywhere @3xl:flex-row @3xl:flex-wrap @3xl:items-baseline">
        <h1 className="font-display text-base/tight @3xl:text-2xl">{title}</h1>
        <p className="text-xs text-muted @3xl:text-base">
          <bdi>{subtitle}</bdi>
        </p>
      </div>
      {tools.map(
        ([command, label]) =>
          bindings.some(({ id }) => id === command) && (
            <CommandButton
              key={command}
              command={command}
              look="quiet"
              icon={command}
              title={label}
              className="wide-only"
            >
              <span className="@max-[60rem]:sr-only">{label}</span>
            </CommandButton>
          ),
      )}
      <CommandButton command="menu" look="quiet" icon="menu" aria-haspopup="dialog">
        <span className="@max-[19rem]:sr-only">{t`Menu`}</span>
      </CommandButton>
      <CommandButton
        command="mute"
        look="quiet"
        icon={muted ? 'muted' : 'sound'}
        className="wide-only"
        aria-label={t`Mute`}
        title={t`Mute`}
        aria-pressed={muted}
      />
    </Header>
  );
});
