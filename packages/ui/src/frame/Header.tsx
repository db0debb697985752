import { t } from '@lingui/core/macro';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { watchBack } from '../primitives/modal.ts';
import { Button } from '../primitives/controls.tsx';
import { useTheme } from '../theme.ts';

/** Where a page's way out leads. */
export interface Exit {
  label: string;
  to: string;
  state?: unknown;
}

export function Header({
  exit,
  isCrowded,
  children,
}: {
  exit: Exit | null;
  /** A phone then has no room for the theme's button. */
  isCrowded?: boolean;
  children: ReactNode;
}): ReactElement {
  const [, navigate] = useLocation();
  const { isDark, toggleTheme } = useTheme();
  useLayoutEffect(() => watchBack(), []);
  const themeLabel = isDark ? t`Switch to light` : t`Switch to dark`;
  return (
    <header className="header">
      {exit && (
        <Button look="quiet" icon="back" onClick={() => navigate(exit.to, { state: exit.state })}>
          <span className="@max-xl:sr-only">{exit.label}</span>
        </Button>
      )}
      {children}
      <Button
        look="quiet"
        icon={isDark ? 'sun' : 'moon'}
        className={isCrowded ? 'wide-only' : ''}
        aria-label={themeLabel}
        title={themeLabel}
        onClick={toggleTheme}
      />
    </header>
  );
}
