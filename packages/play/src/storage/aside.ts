import { fingerprint } from '../random.ts';
import { storedKeys, versionsAt, writeText } from './shelf.ts';

const ASIDE = 'aside:';

/** A record's text that could not be used where it was, kept exactly as it was found. */
export interface AsideRecord {
  id: string;
  key: string;
  text: string;
}

export const setAside = (key: string, text: string): void =>
  writeText(`${ASIDE}${fingerprint(text)}:${key}`, text);

export const listAside = (): AsideRecord[] =>
  storedKeys(ASIDE).map((id) => ({
    id,
    key: id.split(':').slice(2).join(':'),
    text: versionsAt(id).at(-1)?.text ?? '',
  }));

export const discardAside = ({ id }: AsideRecord): void => writeText(id, null);
