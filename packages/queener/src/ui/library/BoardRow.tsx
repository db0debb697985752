import { KeptRow } from '@parlour/ui';
import type { ComponentProps, ReactElement } from 'react';
import type { Design } from '../../rules/design/edits.ts';
import { lackOf } from '../../rules/play/draft.ts';
import { coloursOf } from './colours.ts';
import { Miniature } from './Miniature.tsx';

type BoardRowProps = Omit<ComponentProps<typeof KeptRow>, 'facts' | 'picture'> & {
  design: Design;
  note?: string;
};

export function BoardRow({ design, note, ...row }: BoardRowProps): ReactElement {
  const { size, colours } = design;
  return (
    <KeptRow
      {...row}
      facts={[`${size}×${size}`, lackOf(design) && 'unfinished', note]}
      picture={<Miniature board={design} colours={coloursOf(size, colours)} className="size-12 flex-none" />}
    />
  );
}
