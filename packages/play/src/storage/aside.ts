import { fingerprint } from '../random.ts';
import { finishedKeys } from './covers.ts';
import { readText, removeText, storedKeys, storeText } from './shelf.ts';

const ASIDE = 'aside:';

/** A record's text that could not be used where it was, kept exactly as it was found. */
export interface AsideRecord {
  id: string;
  key: string;
  text: string;
}

/** True if the text is safely kept. */
export function setAside(key: string, text: string): boolean {
  return storeText(`${ASIDE}${fingerprint(text)}:${key}`, text, finishedKeys);
}

export function listAside(): AsideRecord[] {
  return storedKeys(ASIDE).map((id) => ({
    id,
    key: id.split(':').slice(2).join(':'),
    text: readText(id) ?? '',
  }));
}

export function discardAside({ id }: AsideRecord): void {
  removeText(id);
}
