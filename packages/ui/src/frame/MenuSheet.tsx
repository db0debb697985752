import { t } from '@lingui/core/macro';
import { use, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandButton } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { Dialog } from '../primitives/Dialog.tsx';
import { Icon, type IconName } from '../primitives/Icon.tsx';
import { settings } from '../settings.ts';
import { useTheme } from '../theme.ts';
import { useStore } from '../watch.ts';

interface MenuSheetProps {
  levelsTitle: string;
  restartLabel: string;
  onClose(): void;
  /** The game's own items. */
  children?: ReactNode;
}

/** Everything that not every move needs. A button that acts closes it; a switch leaves it open. */
export function MenuSheet({ levelsTitle, restartLabel, onClose, children }: MenuSheetProps): ReactElement {
  const { bindings } = use(CommandsContext);
  const { muted } = useStore(settings);
  const { isDark } = useTheme();
  const item = (command: string, icon: IconName, label: string): ReactNode =>
    bindings.some(({ id }) => id === command) && (
      <CommandButton command={command} icon={icon}>
        {label}
      </CommandButton>
    );

  function closeAfterAct({ target }: MouseEvent): void {
    if ((target as Element).closest('a, button:not([aria-pressed], form *)')) onClose();
  }

  return (
    <Dialog small title={t`Menu`} onClose={onClose}>
      <div role="presentation" className="menu" onClick={closeAfterAct}>
        <div className="*:last:odd:col-span-full">
          {item('levels', 'levels', levelsTitle)}
          {item('help', 'help', t`Help`)}
          {item('restart', 'restart', restartLabel)}
          {item('share', 'share', t`Share`)}
          {item('elsewhere', 'next', t`Continue elsewhere`)}
          {item('other', 'undo', t`Bring back the other game`)}
          {item('print', 'edit', t`Print puzzles`)}
          {item('pack', 'plus', t`Add to a pack`)}
        </div>
        {children && <div>{children}</div>}
        <div>
          <CommandButton command="mute" icon={muted ? 'muted' : 'sound'} aria-pressed={muted}>
            {t`Mute`}
          </CommandButton>
          <CommandButton command="theme" icon="moon" aria-pressed={isDark}>
            {t`Dark`}
          </CommandButton>
          {item('commands', 'search', t`Commands`)}
          <Link href="/settings" className="button button-plain">
            <Icon name="settings" />
            {t`Settings`}
          </Link>
        </div>
      </div>
    </Dialog>
  );
}
