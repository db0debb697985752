import { t } from '@lingui/core/macro';
import { capitalised } from '@parlour/play/words';
import { cursorActions } from '@parlour/play/ecs';
import {
  cellId,
  chordLabel,
  chordWords,
  focusGameArea,
  Grid,
  settings,
  useIsCursor,
  useStore,
} from '@parlour/ui';
import { useActions, useQuery, useTag, useTrait, useWorld } from 'koota/react';
import { memo, useRef, type CSSProperties, type ReactElement } from 'react';
import { PADS } from '../../content/pads.ts';
import { fredActions } from '../../ecs/actions.ts';
import { IsLit, Pad, Tray } from '../../ecs/traits.ts';
import { usePlay } from '../usePlay.ts';
import { usePlayback } from '../reading.ts';
import { PAD_NAMES, PAD_SYMBOLS } from '../words.ts';
import './pads.css';

interface PadProps {
  id: number;
  index: number;
  /** Where this pad was before the last shuffle. */
  from: number;
  side: number;
  chord: string;
  /** Takes the press, for a game that is judged elsewhere. */
  onPress?(pad: number): void;
}

/** One place in the tray. The button stays put, and in Insane the faces fly between buttons. */
const PadButton = memo(function PadButton({ id, index, from, side, chord, onPress }: PadProps): ReactElement {
  const { colour, path } = PADS[id];
  const [name, symbol] = [PAD_NAMES[id], PAD_SYMBOLS[id]];
  const { press } = usePlay();
  const { setCursor } = useActions(cursorActions);
  const { isHandingOver } = useActions(fredActions);
  const { briefSpeech } = useStore(settings);
  const isCursor = useIsCursor(index);
  const isLit = useTag(
    useQuery(Pad).find((pad) => pad.get(Pad)?.id === id),
    IsLit,
  );
  /** When the press came down whose click is still to come. */
  const pressedAt = useRef<number>(null);

  function act(): void {
    if (!onPress && isHandingOver()) return;
    setCursor(index);
    focusGameArea();
    (onPress ?? press)(id);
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
        onPointerDown={({ button, timeStamp }) => {
          pressedAt.current = button === 0 ? timeStamp : null;
          if (button === 0) act();
        }}
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ timeStamp }) => {
          if (pressedAt.current === null) act();
          // On a busy page an earlier tap's click arrives after the next press.
          else if (timeStamp >= pressedAt.current) pressedAt.current = null;
        }}
      >
        <span key={id} className="fred-face" data-key={chordLabel(chord)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
          {name}
        </span>
      </button>
      <span id={`${cellId(index)}-about`} hidden>
        {briefSpeech ? chordWords(chord) : t`${symbol}, key ${chordWords(chord)}`}
      </span>
    </div>
  );
});

export function Pads({
  chords,
  onPress,
}: { chords: readonly string[] } & Pick<PadProps, 'onPress'>): ReactElement {
  const { layout, before } = useTrait(useWorld(), Tray) ?? Tray.schema();
  const side = Math.sqrt(layout.length);
  const { hold } = usePlayback();
  return (
    <Grid
      label={t`Pads`}
      className="fred-tray"
      data-held={hold === 'sequence' || hold === 'miss' || undefined}
      cells={layout.map((id, place) => (
        <PadButton
          key={place}
          id={id}
          index={place}
          from={before.indexOf(id)}
          side={side}
          chord={chords[place]}
          onPress={onPress}
        />
      ))}
    />
  );
}
