import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Scenario } from '../ecs/index.ts';
import { PROBLEMS } from '../rules/index.ts';
import { artOf } from './art.ts';
import { Sprite } from './Sprite.tsx';
import { purposeOf } from './words.ts';

const BADGES = {
  starved: 'It has stopped for want of a good.',
  full: 'It has stopped until a carrier makes room.',
  unreachable: 'No carrier can walk to it. Clear a way, or build a warehouse by it.',
  hungry: 'A house has run out, and someone leaves at each missed meal.',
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
        Settle {content.start.goal} people before the gold runs out. People pay tax, buildings cost upkeep,
        and a debt that lasts loses the game. The sooner you finish, the better the medal.
      </p>
      <p>
        Goods move only on foot. Carriers walk between each building and its nearest warehouse, one load at a
        time, round buildings, rock and water and never diagonally. Keep the walks short and the lanes open.
      </p>
      <p>
        You can build while paused. Undo goes back to the moment before your last move, and Rewind to any
        moment. Demolishing refunds nothing. Cells are named x,y from 0,0 at the top left.
      </p>
      <p>
        With Plan on, or by dragging, lay out what you cannot pay for yet. Plans go up in order as gold
        allows, while the clock runs. Until then, pick one up to move it, or drop it.
      </p>
      <h3>Buildings</h3>
      {content.kinds.map((kind) => (
        <Entry key={kind.name} art={artOf(kind)} name={kind.name}>
          {`${kind.cost} gold. ${purposeOf(content, kind)}`}
        </Entry>
      ))}
      <h3>Badges</h3>
      {PROBLEMS.map((problem) => (
        <Entry key={problem} art={problem} name={problem}>
          {BADGES[problem]}
        </Entry>
      ))}
    </>
  );
}
