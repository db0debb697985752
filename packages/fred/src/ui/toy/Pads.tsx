import { capitalised } from '@parlour/play';
import { cursorActions, need } from '@parlour/play/ecs';
import { cellId, focusGameArea, Grid, useIsCursor } from '@parlour/ui';
import type { Entity } from 'koota';
import { useActions, useQuery, useTag } from 'koota/react';
import { memo, useRef, type CSSProperties, type ReactElement } from 'react';
import { PADS } from '../../content/index.ts';
import { IsLit, Pad, Place } from '../../ecs/traits.ts';
import { sideOf } from '../../rules/index.ts';
import { usePlay } from '../usePlay.ts';
import { useGame, usePlayback } from '../useGame.ts';
import './pads.css';

/** One place in the tray. The button stays put, and in Insane the faces fly between buttons. */
const PadButton = memo(function PadButton({
  pad,
  side,
  cap,
}: {
  pad: Entity;
  side: number;
  cap: string;
}): ReactElement {
  const { id } = need(pad, Pad);
  const { index, from } = need(pad, Place);
  const { name, colour, symbol, path } = PADS[id];
  const { press } = usePlay();
  const { setCursor } = useActions(cursorActions);
  const isCursor = useIsCursor(index);
  const isLit = useTag(pad, IsLit);
  const isClickSpent = useRef(false);

  function act(): void {
    setCursor(index);
    focusGameArea();
    press(id);
  }

  const look = {
    '--pad': colour,
    '--from-across': (from % side) - (index % side),
    '--from-down': Math.floor(from / side) - Math.floor(index / side),
  } as CSSProperties;

  return (
    <div role="gridcell">
      <button
        id={cellId(index)}
        type="button"
        tabIndex={-1}
        aria-label={capitalised(name)}
        aria-describedby={`${cellId(index)}-about`}
        aria-current={isCursor || undefined}
        data-pad={name}
        data-lit={isLit || undefined}
        className="cell fred-pad"
        style={look}
        // A pad answers as the finger lands. Screen readers and voice control send only a click.
        onPointerDown={({ button }) => {
          isClickSpent.current = button === 0;
          if (button === 0) act();
        }}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => {
          if (!isClickSpent.current) act();
          isClickSpent.current = false;
        }}
      >
        <span key={id} className="fred-face" data-key={cap}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
          {name}
        </span>
      </button>
      <span id={`${cellId(index)}-about`} hidden>
        {symbol}, key {cap}
      </span>
    </div>
  );
});

export function Pads({ caps }: { caps: readonly string[] }): ReactElement {
  const side = sideOf(useGame().setup.level);
  const { hold } = usePlayback();
  const pads = useQuery(Pad).toSorted((a, b) => need(a, Place).index - need(b, Place).index);
  return (
    <Grid
      label="Pads"
      className="fred-tray"
      data-held={hold === 'sequence' || hold === 'miss' || undefined}
      cells={pads.map((pad, place) => (
        <PadButton key={place} pad={pad} side={side} cap={caps[place]} />
      ))}
    />
  );
}
