import { discardAside, setAside, type AsideRecord } from './aside.ts';
import { recordAt } from './backup.ts';
import { open, seal } from './envelope.ts';
import type { RecordSource } from './record.ts';
import { hasUnsavedText } from './shelf.ts';

interface AsideView {
  label: string;
  /** It may hold a token, so it is not to be downloaded. */
  isSecret: boolean;
  /** Puts it in use, keeping the one that it replaces. False if there was no room. Missing if it cannot be read. */
  restore?(): boolean;
}

export function viewAside(sources: readonly RecordSource[], aside: AsideRecord): AsideView {
  const record = recordAt(sources, aside.key);
  const opened = record && open(record.spec, aside.text);
  if (!record || opened?.status !== 'sound')
    return { label: record?.spec.label ?? aside.key, isSecret: !record };
  const { spec } = record;
  return {
    label: spec.label,
    isSecret: false,
    restore() {
      const mine = record.read();
      if (spec.absorb) spec.absorb(opened.value, () => {});
      else if (mine === spec.empty || setAside(spec.key, seal(spec, mine))) record.write(opened.value);
      else return false;
      if (hasUnsavedText()) return false;
      discardAside(aside);
      return true;
    },
  };
}
