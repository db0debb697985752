import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Ending, Remark } from '../../ecs/traits.ts';
import { usePlayback, useRun, useSetup, useTurn } from '../reading.ts';
import { remarkText, shortVerdict, turnLine } from '../words.ts';

/** `line` replaces the words for whose turn it is. */
export function Screen({ line }: { line?: string }): ReactElement {
  const setup = useSetup();
  const turn = useTurn();
  const run = useRun();
  const ending = useTrait(useWorld(), Ending);
  const { hold } = usePlayback();
  const remark = useTrait(useWorld(), Remark);
  const length = setup.mode === 'duel' ? turn.built.length : run.length;
  return (
    <div role="group" aria-label={t`Fred’s screen`} className="fred-screen">
      <p className="fred-turn">
        <span>{line ?? turnLine({ setup, turn }, hold)}</span>
        {ending?.ranks[0] && `: ${shortVerdict(setup, ending)}`}
      </p>
      <div className="fred-figures">
        <p>
          <Trans>
            Length: <b>{length}</b>
          </Trans>
        </p>
        <p>
          <Trans>
            Cheats: <b>{run.cheats}</b>
          </Trans>
        </p>
        <p>
          <Trans>
            Lives: <b>{run.lives}</b>
          </Trans>
        </p>
      </div>
      <div className="fred-steps" aria-hidden="true">
        {Array.from({ length }, (_, step) => (
          <i key={step} data-done={step < turn.answered || undefined} />
        ))}
      </div>
      <p className="fred-remark">{remark && remarkText(remark)}</p>
    </div>
  );
}
