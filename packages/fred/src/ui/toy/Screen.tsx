import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Remark } from '../../ecs/traits.ts';
import { useGame, usePlayback } from '../useGame.ts';
import { lengthOf, remarkText, shortVerdict, turnLine } from '../speech.ts';

export function Screen(): ReactElement {
  const game = useGame();
  const { hold } = usePlayback();
  const remark = useTrait(useWorld(), Remark);
  const { cheats, lives } = game.runs[game.turn.seat];
  const length = lengthOf(game);
  return (
    <div role="group" aria-label="Fred’s screen" className="fred-screen">
      <p className="fred-turn">
        <span>{turnLine(game, hold)}</span>
        {game.turn.stage === 'over' && `: ${shortVerdict(game)}`}
      </p>
      <div className="fred-figures">
        <p>
          Length: <b>{length}</b>
        </p>
        <p>
          Cheats: <b>{cheats}</b>
        </p>
        <p>
          Lives: <b>{lives}</b>
        </p>
      </div>
      <div className="fred-steps" aria-hidden="true">
        {Array.from({ length }, (_, step) => (
          <i key={step} data-done={step < game.turn.answered || undefined} />
        ))}
      </div>
      <p className="fred-remark">{remark && remarkText(remark)}</p>
    </div>
  );
}
