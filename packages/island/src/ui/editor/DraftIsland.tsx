import { commaList } from '@parlour/play/words';
import { select, t } from '@lingui/core/macro';
import { Cell, Grid } from '@parlour/ui';
import { memo, type DOMAttributes, type ReactElement } from 'react';
import { kindNamed, type Content, type Kind, type Placement } from '../../rules/content.ts';
import { pointOf } from '../../rules/terrain.ts';
import { codeOf, describePoint, named } from '../../words/names.ts';
import { artOf, Premises } from '../scene/Premises.tsx';
import { Scene } from '../scene/Scene.tsx';
import { Sprite } from '../scene/Sprite.tsx';
import { plotName } from './words.ts';

interface PlotProps {
  index: number;
  place: string;
  name: string;
  kind?: Kind;
  /** Where `kind` is not standing but in the plan, its place there from 1. */
  turn: number;
}

const Plot = memo(function Plot({ index, place, name, kind, turn }: PlotProps): ReactElement {
  const what =
    kind && turn > 0
      ? t`${name}, ${select(codeOf(kind.name), { other: `${named(kind.name)}` })} planned, number ${turn}`
      : name;
  return (
    <Cell index={index} label={`${place} ${what}`} brief={commaList([what, place])}>
      {kind &&
        (turn > 0 ? (
          <Premises kind={kind} turn={turn} />
        ) : (
          <Sprite name={artOf(kind)} className="island-building" />
        ))}
    </Cell>
  );
});

interface DraftIslandProps {
  content: Content;
  plan: Placement[];
  gestures: DOMAttributes<HTMLDivElement>;
}

export function DraftIsland({ content, plan, gestures }: DraftIslandProps): ReactElement {
  const { island, start } = content;
  const cells = Array.from({ length: island.width * island.height }, (_, index) => {
    const point = pointOf(island, index);
    const isHere = ({ x, y }: Placement): boolean => x === point.x && y === point.y;
    const lot = start.buildings.find(isHere) ?? plan.find(isHere);
    return (
      <Plot
        key={index}
        index={index}
        place={describePoint(point)}
        name={plotName(content, point.x, point.y)}
        kind={lot && kindNamed(content, lot.kind)}
        turn={plan.findIndex(isHere) + 1}
      />
    );
  });
  return (
    <section aria-label={t`Island`} className="scene island-sea">
      <Scene island={island} data-planning>
        <Grid label={t`Plots`} className="island-chart" cells={cells} {...gestures} />
      </Scene>
    </section>
  );
}
