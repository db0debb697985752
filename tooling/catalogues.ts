// The PO files: one for each package and language.

import { basename, dirname } from 'node:path';
import { getCatalogs } from '@lingui/cli/api';
import { linguiConfig } from './expand.ts';

export interface Wording {
  /** The package's folder, by name. */
  part: string;
  /** Lingui's, which is a hash of the English. */
  hash: string;
  /** What the build calls it: far smaller once compressed, and a package's own, as "Keep" may differ by game. */
  id: string;
  english: string;
  translation: string;
}

export async function readWordings(language: string): Promise<Wording[]> {
  const parts = (await getCatalogs(linguiConfig)).map(async (catalog) => {
    const part = basename(dirname(dirname(catalog.getFilename('en'))));
    const [source, translated] = await Promise.all([catalog.read('en'), catalog.read(language)]);
    return Object.entries(source ?? {}).map(([hash, { message = '' }], at) => ({
      part,
      hash,
      id: `${part}.${at}`,
      english: message,
      translation: translated?.[hash]?.translation ?? '',
    }));
  });
  return (await Promise.all(parts)).flat();
}
