import type { ReactElement } from 'react';
import { Buttons } from './Buttons.tsx';
import { Eyes } from './Eyes.tsx';
import { Pads } from './Pads.tsx';
import { Screen } from './Screen.tsx';
import './toy.css';

export function Toy({ chords }: { chords: readonly string[] }): ReactElement {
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
        <Pads chords={chords} />
        <Buttons />
      </div>
    </div>
  );
}
