import { t } from '@lingui/core/macro';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Scenario } from '../../ecs/traits.ts';
import { PROBLEMS } from '../../rules/needs.ts';
import { named } from '../../words/names.ts';
import { artOf } from '../scene/Premises.tsx';
import { Sprite } from '../scene/Sprite.tsx';
import { purposeOf } from '../words/cells.ts';
import { PROBLEM_NAMES } from '../words/game.ts';

const BADGES = {
  starved: t`It has stopped for want of a good.`,
  full: t`It has stopped until a carrier makes room.`,
  unreachable: t`No carrier can walk to it. Clear a way, or build a warehouse by it.`,
  hungry: t`A house has run out, and someone leaves at each missed meal.`,
};

function Entry({ art, name, children }: { art: string; name: string; children: string }): ReactElement {
  return (
    <p className="flex items-center gap-3 text-sm">
      <Sprite name={art} className="size-8" />
      <span>
        <b className="capitalize">{name}.</b> {children}
      </span>
    </p>
  );
}

export default function Rules(): ReactElement {
  const content = useTrait(useWorld(), Scenario)!;
  return (
    <>
      <p>
        {t`Settle ${content.start.goal} people before the gold runs out. People pay tax, buildings cost upkeep, and a debt that lasts loses the game. The sooner you finish, the better the medal.`}
      </p>
      <p>
        {t`Goods move only on foot. Carriers walk between each building and its nearest warehouse, one load at a time, round buildings, rock and water and never diagonally. Keep the walks short and the lanes open.`}
      </p>
      <p>
        {t`You can build while paused. Undo goes back to the moment before your last move, and Rewind to any moment. Demolishing refunds nothing. Cells are named x,y from 0,0 at the top left.`}
      </p>
      <p>
        {t`With Plan on, or by dragging, lay out what you cannot pay for yet. Plans go up in order as gold allows, while the clock runs. Until then, pick one up to move it, or drop it.`}
      </p>
      <h3>{t`Buildings`}</h3>
      {content.kinds.map((kind) => (
        <Entry key={kind.name} art={artOf(kind)} name={named(kind.name)}>
          {t`${kind.cost} gold. ${purposeOf(content, kind)}`}
        </Entry>
      ))}
      <h3>{t`Badges`}</h3>
      {PROBLEMS.map((problem) => (
        <Entry key={problem} art={problem} name={PROBLEM_NAMES[problem]}>
          {BADGES[problem]}
        </Entry>
      ))}
    </>
  );
}
