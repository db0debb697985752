import { remapped, settings, useStore } from '@parlour/ui';
import { useEffect, useMemo, useState } from 'react';
import { padCount, type Level } from '../rules/index.ts';
import { keymapFor } from './keys.ts';

type Printed = Record<string, string | undefined>;

interface LayoutKeeper {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
}

/** What this keyboard prints on each physical key. Chromium will say; elsewhere each press teaches one. */
function usePrintedKeys(): Printed {
  const [printed, setPrinted] = useState<Printed>({});
  useEffect(() => {
    function learn({ code, key, altKey, shiftKey }: KeyboardEvent): void {
      if (key.length !== 1 || altKey || shiftKey) return;
      setPrinted((known) => (known[code] === key ? known : { ...known, [code]: key }));
    }
    (navigator as LayoutKeeper).keyboard?.getLayoutMap?.().then(
      (layout) => setPrinted(Object.fromEntries(layout)),
      () => {},
    );
    addEventListener('keydown', learn);
    return () => removeEventListener('keydown', learn);
  }, []);
  return printed;
}

/** The chord of each place, in reading order, as this player would find it. */
export function useKeyCaps(level: Level): string[] {
  const printed = usePrintedKeys();
  const { keys } = useStore(settings);
  return useMemo(
    () =>
      remapped(keymapFor(level), keys)
        .slice(0, padCount(level))
        .map(({ keys: [chord = ''] }) => (chord.startsWith('@Key') && printed[chord.slice(1)]) || chord),
    [level, keys, printed],
  );
}
