import { t } from '@lingui/core/macro';
import { COLON, FULL_STOP, listOf } from '@parlour/play/words';
import { memo, use, type ReactElement } from 'react';
import { chordLabel, chordWords } from './chord.ts';
import { CommandsContext } from './Commands.ts';
import type { KeyBinding } from './keymap.ts';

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

function useBasics(): KeyBinding[] {
  return use(CommandsContext).bindings.filter(
    ({ id, isBasic, keys }) => (isBasic || id === 'help') && keys.length > 0,
  );
}

/** The keys that act, shown on a first level to those who have keys. Help is in sight already, in the header. */
export const KeyGuide = memo(function KeyGuide(): ReactElement {
  return (
    <ul className="key-guide" aria-hidden="true">
      {useBasics().map(
        ({ id, label, keys }) =>
          id !== 'help' && (
            <li key={id}>
              <kbd translate="no">{chordLabel(keys[0])}</kbd> {label}
            </li>
          ),
      )}
    </ul>
  );
});

/** The same, for a screen reader on entering the board. */
export const SpokenKeyGuide = memo(function SpokenKeyGuide({ id }: { id: string }): ReactElement {
  const basics = useBasics().map(({ label, keys }) => `${chordWords(keys[0])}${COLON}${label}${FULL_STOP}`);
  return (
    <p id={id} hidden>
      {[t`Arrows move.`, ...basics].join(' ')}
    </p>
  );
});
