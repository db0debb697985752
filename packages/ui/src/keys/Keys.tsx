import { listOf } from '@parlour/play';
import type { ReactElement } from 'react';
import { chordLabel, chordWords } from './chord.ts';

/** Key caps for the eye, and the same in words for the ear. */
export function Keys({ chords }: { chords: readonly string[] }): ReactElement {
  return (
    <>
      <span className="sr-only">{chords.length > 0 && `: ${listOf(chords.map(chordWords), 'or')}`}</span>
      <span aria-hidden="true" translate="no" className="inline-flex flex-wrap justify-end gap-1">
        {chords.map((chord) => (
          <kbd key={chord}>{chordLabel(chord)}</kbd>
        ))}
      </span>
    </>
  );
}
