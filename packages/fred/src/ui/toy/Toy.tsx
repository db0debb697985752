import { t } from '@lingui/core/macro';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Buttons } from './Buttons.tsx';
import { Eyes } from './Eyes.tsx';
import { Pads } from './Pads.tsx';
import { Screen } from './Screen.tsx';
import './toy.css';

export function Casing({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="scene fred-scene">
      <div className="fred-toy">
        <div className="fred-head" aria-hidden="true">
          <Eyes />
          <div className="fred-badge">
            <i>{t`Fabulous`}</i> <b>{t`FRED`}</b>
          </div>
        </div>
        {children}
      </div>
    </div>
  );
}

export const Toy = memo(function Toy({ chords }: { chords: readonly string[] }): ReactElement {
  return (
    <Casing>
      <Screen />
      <Pads chords={chords} />
      <Buttons />
    </Casing>
  );
});
