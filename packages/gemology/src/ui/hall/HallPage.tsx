import { Choice, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { DesignList } from './DesignList.tsx';
import { HallFrame } from './HallFrame.tsx';
import { OwnDesigns } from './OwnDesigns.tsx';
import { needsName } from './player.ts';
import { playerRecord } from './playerRecord.ts';

const SORTS = [
  { value: 'new', label: 'New' },
  { value: 'best', label: 'Best' },
  { value: 'needs-judges', label: 'Needing judges' },
];
const YOURS = { value: 'yours', label: 'Yours' };

export default function HallPage(): ReactElement {
  const player = useStore(playerRecord);
  const [search, setSearch] = useSearchParams();
  const options = needsName(player) ? SORTS : [...SORTS, YOURS];
  const { value: sort } = options.find(({ value }) => value === search.get('sort')) ?? SORTS[0];

  return (
    <HallFrame
      title="The hall"
      lead="Every table here was cleared by its designer. Walk up to one, clear it within its swaps, and say what you think of it."
      bar={
        <div className="w-full sm:w-96">
          <Choice
            label="Show"
            value={sort}
            options={options}
            onChange={(value) => setSearch({ sort: value }, { replace: true })}
          />
        </div>
      }
    >
      {sort === YOURS.value ? <OwnDesigns key={player?.id} /> : <DesignList key={sort} sort={sort} />}
    </HallFrame>
  );
}
