import type { ReactElement } from 'react';
import { Buttons } from './Buttons.tsx';
import { Eyes } from './Eyes.tsx';
import { Pads } from './Pads.tsx';
import { Screen } from './Screen.tsx';
import './toy.css';

export function Toy({ caps, onReset }: { caps: readonly string[]; onReset(): void }): ReactElement {
  return (
    <div className="scene fred-scene">
      <div className="fred-toy">
        <div className="fred-head" aria-hidden="true">
          <Eyes />
          <div className="fred-badge">
            <i>Fabulous</i> <b>FRED</b>
          </div>
        </div>
        <Screen />
        <Pads caps={caps} />
        <Buttons onReset={onReset} />
      </div>
    </div>
  );
}
