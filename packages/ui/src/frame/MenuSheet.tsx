import { t } from '@lingui/core/macro';
import { use, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandButton, Unwanted } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { Button } from '../primitives/controls.tsx';
import { Icon, type IconName } from '../primitives/Icon.tsx';
import { settings } from '../settings.ts';
import { useStore } from '../watch.ts';

/** A wide screen shows all three at once. */
export type MenuPage = 'menu' | 'share' | 'more';

/** What a game adds to the menu, in two columns; `col-span-full` takes both. */
export interface Menus {
  /** Up to four items, less any that is on the screen. */
  menu?: ReactNode;
  /** Its own ways to share, which a phone has under Share. */
  shareMenu?: ReactNode;
  /** Up to seven options and rare commands, which a phone has under More. */
  moreMenu?: ReactNode;
  restartLabel?: string;
}

interface MenuSheetProps extends Menus {
  page: MenuPage;
  levelsTitle: string;
  onTurn(page: MenuPage): void;
  onClose(): void;
}

const commandsOnScreen = (): string[] =>
  [...document.querySelectorAll<HTMLElement>(':is(.header, .game-main) [data-command]')].flatMap((button) =>
    button.offsetWidth > 0 ? (button.dataset.command ?? []) : [],
  );

/** What has no button on the screen. A button that acts closes it; a switch leaves it open. */
export default function MenuSheet(props: MenuSheetProps): ReactElement {
  const { page, menu, shareMenu, moreMenu, restartLabel = t`Restart`, onTurn, onClose } = props;
  const { bindings } = use(CommandsContext);
  const { muted } = useStore(settings);
  const [onScreen] = useState(commandsOnScreen);
  const has = (command: string): boolean => bindings.some(({ id }) => id === command);
  const item = (command: string, icon: IconName, label: string): ReactNode =>
    has(command) && (
      <CommandButton command={command} icon={icon}>
        {label}
      </CommandButton>
    );
  const door = (to: MenuPage, icon: IconName, label: string): ReactNode => (
    <Button icon={icon} className="narrow-only" aria-haspopup="dialog" onClick={() => onTurn(to)}>
      {label}
    </Button>
  );
  const shownOn = (own: MenuPage): string => (own === page ? '' : 'wide-only');
  const hasMore = Boolean(menu || moreMenu);

  function closeAfterAct({ target }: MouseEvent): void {
    if ((target as Element).closest('a, button:not([aria-pressed], form *)')) onClose();
  }

  return (
    <Unwanted value={[...use(Unwanted), ...onScreen]}>
      <div role="presentation" className="menu" onClick={closeAfterAct}>
        <div className={shownOn('menu')}>
          {item('levels', 'levels', props.levelsTitle)}
          {item('help', 'help', t`Help`)}
          {item('restart', 'restart', restartLabel)}
          {['share', 'elsewhere', 'pack'].some(has) && door('share', 'share', t`Share`)}
          {item('other', 'undo', t`Bring back the other game`)}
          {menu}
          {hasMore && door('more', 'settings', t`More`)}
        </div>
        <div className={shownOn('share')}>
          {item('share', 'share', t`Copy a link`)}
          {shareMenu}
          {item('elsewhere', 'next', t`Continue elsewhere`)}
          {item('pack', 'plus', t`Add to a pack`)}
          {item('print', 'edit', t`Print puzzles`)}
        </div>
        <div className={shownOn('more')}>{moreMenu}</div>
        <div className={shownOn(hasMore ? 'more' : 'menu')}>
          <CommandButton command="mute" icon={muted ? 'muted' : 'sound'} aria-pressed={muted}>
            {t`Mute`}
          </CommandButton>
          {item('commands', 'search', t`Commands`)}
          <Link href="/settings" className="button button-plain">
            <Icon name="settings" />
            {t`Settings`}
          </Link>
        </div>
      </div>
    </Unwanted>
  );
}
