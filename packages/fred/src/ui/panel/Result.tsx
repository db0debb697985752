import { Banner, CommandButton } from '@parlour/ui';
import type { ReactElement } from 'react';
import { isSolo, rankingOf, type Game } from '../../rules/index.ts';
import { useGame } from '../useGame.ts';
import { verdict } from '../speech.ts';

function Ranking({ game }: { game: Game }): ReactElement {
  return (
    <ol aria-label="Ranking" className="grid gap-1">
      {rankingOf(game).map(({ place, seat, name, score }) => (
        <li key={seat} className="flex items-center gap-2">
          <span className="level-number size-6" data-solved={place === 1 || undefined}>
            {place}
          </span>{' '}
          <b className="min-w-0 flex-1 truncate">{name}</b> repeated {score}
        </li>
      ))}
    </ol>
  );
}

export function Result(): ReactElement {
  const game = useGame();
  const words = verdict(game, game.bestBefore);
  if (!isSolo(game.setup.mode)) {
    return (
      <Banner title={words}>
        <Ranking game={game} />
      </Banner>
    );
  }
  const challenge = (
    <CommandButton command="share" icon="share">
      Challenge a friend
    </CommandButton>
  );
  return <Banner title={words} actions={challenge} />;
}
