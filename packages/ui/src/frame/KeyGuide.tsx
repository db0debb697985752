import { memo, use, type ReactElement } from 'react';
import { chordLabel, chordWords } from '../keys/chord.ts';
import { CommandsContext } from '../keys/Commands.ts';
import type { KeyBinding } from '../keys/keymap.ts';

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
  const basics = useBasics().map(({ label, keys }) => `${chordWords(keys[0])}: ${label}.`);
  return (
    <p id={id} hidden>
      {['Arrows move.', ...basics].join(' ')}
    </p>
  );
});
